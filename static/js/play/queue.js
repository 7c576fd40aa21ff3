// The one ordered queue. Overlapping requests would read the same cookie, so they go one at a time.
import { boards, game } from "../board/exchange.js";
import { nudge, predict, withdraw } from "../board/motion.js";
import { deliver, reconnecting } from "./delivery.js";
import { presenting } from "./present.js";

const MOST_MOVES = 32;

// Each is { url, fields }. A move has its player and direction too; a `passive` one plays nothing.
// An input stays here until it is answered. `opened` is what the board predicted of a move.
let inputs = [];
let held = [];
let working = null;

const concerns = (player) => (input) => !input.passive && (input.player ?? player) === player;
export const pending = (player) => inputs.some(concerns(player));
export const awaited = (url) => inputs.some((input) => input.url === url);
export const drained = () => working ?? Promise.resolve();

// After a `pivotal` input, the page may be choosing tiles or playing: only its answer says which.
export const pivoting = () => inputs.some((input) => input.pivotal);

export function inTurn(interpret) {
  if (!pivoting()) interpret();
  else if (!reconnecting()) held.push(interpret);
}

export function enqueue(input) {
  if (reconnecting() && !input.passive) return;
  inputs.push(input);
  if (input.direction) lookAhead(input.player);
  working ??= work();
}

// Shows the board's next move at once, if no unanswered input can change the board before it.
function lookAhead(player) {
  const board = boards()[player];
  const next = inputs.filter(concerns(player)).find((input) => input.opened !== false);
  if (!next?.direction || game().dataset.startsIn > 0) return withdraw(board);
  if (next.opened) return;
  next.opened = predict(board, next.direction);
  if (!next.opened) lookAhead(player);
}

async function work() {
  while (inputs.length) {
    const other = inputs.findIndex((input) => !input.direction);
    const batch = inputs.slice(0, Math.min(other < 0 ? Infinity : other || 1, MOST_MOVES));
    const present = presenting();
    const answer = await deliver(
      batch[0].url,
      batch.flatMap((input) => input.fields),
    );
    inputs = inputs.slice(batch.length);
    const ended = answer.swapped && present();
    if (answer.outdated || document.querySelector("#question[open]")) keepFrom(-1);
    else if (ended) keepFrom(inputs.findIndex(isUsableUndo));
    boards().forEach((board, player) => resume(board, player, batch, answer));
    while (held.length && !pivoting()) held.shift()();
  }
  working = null;
}

// Presses made for a board that has gone are dropped; an undo of a losing move still counts.
function keepFrom(first) {
  inputs = inputs.filter((input, index) => input.passive || (first >= 0 && index >= first));
  if (first < 0) held = [];
}

const isUsableUndo = (input) =>
  input.url === document.querySelector("#undo:not([aria-disabled])")?.getAttribute("formaction");

function resume(board, player, batch, answer) {
  const unseen = batch.filter((input) => input.player === player && input.opened === undefined);
  const { slid, blocked } = answer.swapped ? board.dataset : {};
  if (blocked && unseen.length) nudge(board, blocked);
  // A slide that only began with this answer is given its moment.
  if (!(slid && unseen.length)) lookAhead(player);
}
