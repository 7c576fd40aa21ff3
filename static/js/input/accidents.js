// Ignores accidental taps: the second half of a double tap, and the end of a swipe.
import { swallowClicks, within } from "../page.js";

/** A press that travels this far is no tap. */
export const SWIPE_PX = 24;
export const DOUBLE_TAP_MS = 400;
const CONTROL = ".pad, button, a, label, summary, dialog";

/** @type {PointerEvent | undefined} */
let pressed;
/** The end of the last press that counted. @type {PointerEvent | undefined} */
let released;
/** The control that it was on. @type {Element | null} */
let tapped = null;
/** Whether the latest press is the second half of a double tap, and mustn't count. */
export let doubled = false;
let liftedAt = -Infinity;

/** @type {(a: MouseEvent, b: MouseEvent) => boolean} */
const near = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SWIPE_PX;

addEventListener("pointerdown", (event) => {
  const control = within(event, ".pad") ?? within(event, CONTROL);
  // An action or a token would do its work twice, and cost twice, unless it has `data-repeats`.
  const costs = within(event, "#actions, #picker") && !within(event, "[data-repeats]");
  const harmless = control === tapped && !costs;
  doubled = !harmless && !!released && near(event, released) &&
    event.timeStamp - released.timeStamp < DOUBLE_TAP_MS;
  pressed = event;
  if (!doubled) tapped = control;
});

// The end of a swipe doesn't count as the first half of a double tap.
addEventListener("pointerup", (event) => {
  liftedAt = event.timeStamp;
  if (!doubled) released = pressed && near(event, pressed) ? event : undefined;
});

swallowClicks((event) => {
  const isAccidental = doubled || pressed && !near(event, pressed);
  // A key or a screen reader clicks with no press of its own.
  const ofThatPress = event.detail && event.timeStamp - liftedAt < DOUBLE_TAP_MS;
  return isAccidental && ofThatPress && within(event, CONTROL);
});

// Keys would press the buttons that early.js has hidden.
swallowClicks((event) => within(event, ".behind #move-form"));

// A held Enter would press button after button, as the focus moves on.
addEventListener("keydown", (event) => {
  const mayRepeat = within(event, ".pad button:not([data-warned])");
  if (event.repeat && event.key === "Enter" && !mayRepeat) event.preventDefault();
}, true);
