// A swipe or a mouse drag presses a direction button. Each finger is followed on its own.
import { all, find, ownBoards, within } from "../page.js";
import { doubled, SWIPE_PX } from "./accidents.js";

const TREMBLE_PX = 4;
// A swipe counts before its end once it is this long and straight, or far longer and curved.
const STRAIGHT_PX = 32;
const CURVED_PX = 96;
// The foot of the screen is left for scrolling, or a phone couldn't reach what lies below the game.
const SCROLLING_PX = 72;

/** @typedef {{start: PointerEvent, racer: number, dx: number, dy: number, done?: boolean}} Swipe */
/** @type {Map<number, Swipe>} */
const swipes = new Map();
/** The elements on which a swipe began, which therefore weren't tapped. */
const swiped = new WeakSet();

/** Whether a swipe can begin here. Beside the boards, only if they are in play and on screen. */
function isInPlayArea(/** @type {PointerEvent} */ event) {
  if (!find(".pad") || within(event, "header, dialog, label, #middle")) return false;
  if (within(event, ".board, .pad")) return true;
  const pad = find("[data-status=playing] ~ .pad")?.getBoundingClientRect();
  const selects = event.pointerType === "mouse" && within(event, ".puzzle .strip");
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  return pad && !selects && pad.bottom + scrollY <= innerHeight &&
    event.pageY < innerHeight - (scrolls ? SCROLLING_PX : 0) && Number(visualViewport?.scale) < 1.1;
}

document.addEventListener("pointerdown", (start) => {
  swiped.delete(/** @type {Element} */ (start.target));
  if (start.button || !isInPlayArea(start)) return;
  const [first, second = Infinity] = ownBoards().map((board) => {
    const { x, y, width } = board.getBoundingClientRect();
    return Math.hypot(x + width / 2 - start.clientX, y + width / 2 - start.clientY);
  });
  swipes.set(start.pointerId, { start, racer: Number(second < first), dx: 0, dy: 0 });
});

/** @param {PointerEvent} event */
function follow(event) {
  const [swipe, ends] = [swipes.get(event.pointerId), event.type === "pointerup"];
  if (ends) swipes.delete(event.pointerId);
  if (!swipe || swipe.done) return;
  const dx = swipe.dx = event.clientX - swipe.start.clientX;
  const dy = swipe.dy = event.clientY - swipe.start.clientY;
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  const straight = across > 2 * along || along > 2 * across;
  if (Math.hypot(dx, dy) < (ends ? SWIPE_PX : straight ? STRAIGHT_PX : CURVED_PX)) return;
  swipe.done = true;
  swiped.add(/** @type {Element} */ (swipe.start.target));
  // Two fingers that go opposite ways at once are a pinch.
  for (const other of swipes.values()) {
    const opposed = dx * other.dx + dy * other.dy < -(dx * dx + dy * dy) / 4;
    if (opposed && !other.done && other.racer === swipe.racer) return other.done = true;
  }
  const side = all(".racer")[swipe.racer];
  const sign = side && getComputedStyle(side).transform !== "none" ? -1 : 1; // The far board may be turned round.
  const ways = across > along ? ["left", "right"] : ["up", "down"];
  const way = ways[Number(sign * (across > along ? dx : dy) > 0)];
  all(`.pad [value$=${way}]`)[swipe.racer]?.click();
}

document.addEventListener("pointermove", follow);
document.addEventListener("pointerup", follow);
document.addEventListener("pointercancel", (event) => swipes.delete(event.pointerId));
document.addEventListener("touchmove", (event) => {
  // Safari makes no click of a tap whose tremble was cancelled.
  const swiping = [...swipes.values()].some(({ dx, dy }) => Math.hypot(dx, dy) > TREMBLE_PX);
  if (swiping && event.cancelable) event.preventDefault();
}, { passive: false });

// Browsers make no click of a tap while another finger is down, and may zoom on quick taps.
document.addEventListener("touchend", (event) => {
  const button = within(event, ".pad button");
  if (!button || !event.cancelable) return;
  event.preventDefault();
  if (!doubled && !swiped.has(/** @type {Element} */ (event.target))) button.click();
}, { passive: false });
