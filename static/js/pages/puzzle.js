// "Try it" is plain forms. Keys and swipes press their buttons.
import { isTheBrowsers } from "../input/panels.js";
import { SWIPE_PX } from "../input/slips.js";
import { get, within } from "../page.js";
import "./reading.js";

/** @param {string} direction */
const choose = (direction) => get(`.pad [value=${direction}]`).click();

document.addEventListener("keydown", (event) => {
  if (isTheBrowsers(event) || event.repeat) return;
  if (event.key.startsWith("Arrow")) choose(event.key.slice(5).toLowerCase());
  else if (event.key === "Enter" && !within(event, "a, button")) get("#on").click();
  else return;
  event.preventDefault();
});

/** @type {PointerEvent | null} */
let start = null;

addEventListener("pointerdown", (event) => start = within(event, ".board") && event);
addEventListener("pointerup", (end) => {
  if (start?.pointerId !== end.pointerId) return;
  const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
  if (Math.hypot(dx, dy) < SWIPE_PX) return;
  if (Math.abs(dx) > Math.abs(dy)) choose(dx > 0 ? "right" : "left");
  else choose(dy > 0 ? "down" : "up");
});
