// Presses that the player didn't mean.
const SLIP_PX = 24;
const DOUBLE_TAP_MS = 500;
const COSTLY = "[name=confirm], #hint, #new-game";

let pressed = null;
let clicked = null;

const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) >= SLIP_PX;

document.addEventListener("pointerdown", (event) => (pressed = event));

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("main :is(button, .button):not(.pad *)");
    if (!event.detail || !button) return;
    const dragged = pressed && apart(event, pressed);
    // The second half of a double tap, on something costly that has appeared under the finger.
    const again =
      clicked && event.timeStamp - clicked.at < DOUBLE_TAP_MS && !apart(event, clicked.event);
    const sprung = again && clicked.button !== button && button.matches(COSTLY);
    if (dragged || sprung) event.preventDefault();
    else clicked = { event, button, at: event.timeStamp };
  },
  true,
);

// A held Enter would press button after button, as the focus moves on.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !event.target.closest(".pad"))
    event.preventDefault();
});
