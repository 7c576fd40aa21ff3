// Swipes and mouse drags. Each finger is followed on its own, so two racers can swipe at once.
import { boards } from "../board/exchange.js";
import { move } from "./moves.js";
import { inTurn } from "./queue.js";

const SWIPE_PX = 24;

const swipes = new Map();

document.addEventListener("pointerdown", (event) => {
  const board = event.target.closest("[data-board]");
  if (!board || event.button || event.target.closest("label")) return;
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
  const [across, along] = [dx > 0 ? "right" : "left", dy > 0 ? "down" : "up"];
  inTurn(() => move(swipe.player, Math.abs(dx) > Math.abs(dy) ? across : along));
}

document.addEventListener("pointermove", follow);
document.addEventListener("pointerup", follow);
for (const ending of ["pointerup", "pointercancel"]) {
  document.addEventListener(ending, (event) => swipes.delete(event.pointerId));
}
