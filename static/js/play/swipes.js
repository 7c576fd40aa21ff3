// Swipes and mouse drags. Each finger is followed on its own, so two racers can swipe at once.
import { boards } from "../board/exchange.js";
import { move } from "./moves.js";

const SWIPE_PX = 24;

const swipes = new Map();
let pressedAt = null;

document.addEventListener("pointerdown", (event) => {
  pressedAt = event;
  const board = event.target.closest("[data-board]");
  if (!board || event.button || event.target.closest(".picker, label")) return;
  const player = boards().indexOf(board);
  // A second finger on the same board is a pinch, not a move.
  const rival = [...swipes.values()].find((swipe) => swipe.player === player && !event.isPrimary);
  if (rival) rival.done = true;
  else swipes.set(event.pointerId, { player, x: event.clientX, y: event.clientY });
});

function follow(event) {
  const swipe = swipes.get(event.pointerId);
  if (!swipe || swipe.done) return;
  const turned = getComputedStyle(boards()[swipe.player].parentElement).rotate === "180deg";
  const [dx, dy] = [event.clientX - swipe.x, event.clientY - swipe.y].map((d) => (turned ? -d : d));
  if (Math.hypot(dx, dy) < SWIPE_PX) return;
  swipe.done = true;
  if (Math.abs(dx) > Math.abs(dy)) move(swipe.player, dx > 0 ? "right" : "left");
  else move(swipe.player, dy > 0 ? "down" : "up");
}

document.addEventListener("pointermove", follow);
document.addEventListener("pointerup", follow);
for (const ending of ["pointerup", "pointercancel"]) {
  document.addEventListener(ending, (event) => swipes.delete(event.pointerId));
}

// A drag that begins and ends on one wide button isn't a press of it.
document.addEventListener(
  "click",
  (event) => {
    if (!event.detail || !pressedAt || !event.target.closest("#actions, #middle")) return;
    const travel = Math.hypot(event.clientX - pressedAt.clientX, event.clientY - pressedAt.clientY);
    if (travel >= SWIPE_PX) event.preventDefault();
  },
  true,
);
