// Learn: only a player who has seen a stop can play that move anyway.
import "../main.js";
import { onChange } from "../board/changes.js";
import { DOUBLE_TAP_MS } from "../input/slips.js";
import { find, get, phrase, swallowClicks, within, write } from "../page.js";
import { dropWaiting } from "../requests/queue.js";

/** The stop that is shown, the presses that it cost, and when its move was last pressed. */
let stop = { name: "", dropped: 0, pressedAt: -Infinity };

onChange(() => {
  const warning = find(".warning[data-hint]");
  const name = warning ? `${find("[data-turn]")?.dataset.turn} ${warning.dataset.stop}` : "";
  if (name !== stop.name) {
    // Presses that were waiting behind it were meant for a board that never came.
    stop = { name, dropped: warning ? dropWaiting() : 0, pressedAt: performance.now() };
  }
  if (!warning || !stop.dropped) return;
  const told = phrase("dropped", { count: stop.dropped });
  write(find(".dropped", warning), told);
  if (!get("#live").textContent.includes(told)) get("#live").append(` ${told}`);
});

// Each press that comes too soon starts the wait again, so that hammering never gets through.
swallowClicks((event) => {
  if (!stop.name || !within(event, "[data-warned]")) return false;
  const isHasty = performance.now() - stop.pressedAt < DOUBLE_TAP_MS;
  stop.pressedAt = performance.now();
  return isHasty;
});
