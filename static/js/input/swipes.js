// Swipes and mouse drags. Each finger is followed on its own, so two racers can swipe at once.
import { boards } from "../board/board.js";
import { inOrder } from "../game/play.js";
import { within } from "../page.js";
import { move } from "./buttons.js";

const SWIPE_PX = 24;

/** @type {Map<number, {racer: number, x: number, y: number, done?: boolean}>} */
const swipes = new Map();

document.addEventListener("pointerdown", (event) => {
  const board = within(event, "[data-board]");
  if (!board || event.button || within(event, "label")) return;
  const racer = boards().indexOf(board);
  // A second finger on the same board is a pinch, not a move.
  const rival = [...swipes.values()].find((swipe) => swipe.racer === racer && !event.isPrimary);
  if (rival) rival.done = true;
  else swipes.set(event.pointerId, { racer, x: event.clientX, y: event.clientY });
});

/** @param {PointerEvent} event */
function follow(event) {
  const swipe = swipes.get(event.pointerId);
  if (!swipe || swipe.done) return;
  const side = /** @type {Element} */ (boards()[swipe.racer].parentElement);
  const sign = getComputedStyle(side).rotate === "180deg" ? -1 : 1;
  const [dx, dy] = [sign * (event.clientX - swipe.x), sign * (event.clientY - swipe.y)];
  if (Math.hypot(dx, dy) < SWIPE_PX) return;
  swipe.done = true;
  const [across, along] = [dx > 0 ? "right" : "left", dy > 0 ? "down" : "up"];
  inOrder(() => move(swipe.racer, Math.abs(dx) > Math.abs(dy) ? across : along));
}

/** @param {PointerEvent} event */
const forget = (event) => swipes.delete(event.pointerId);

document.addEventListener("pointermove", follow);
document.addEventListener("pointerup", follow);
document.addEventListener("pointerup", forget);
document.addEventListener("pointercancel", forget);
