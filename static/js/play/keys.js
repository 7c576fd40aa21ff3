// Keys, by their place on the keyboard.
import { move, racing } from "./moves.js";
import { inTurn, pending, pivoting } from "./queue.js";

const REPEAT_MS = 110;
const keyed = (up, left, down, right) => ({
  [up]: "up",
  [left]: "left",
  [down]: "down",
  [right]: "right",
});
const ARROWS = keyed("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");
const WASD = keyed("KeyW", "KeyA", "KeyS", "KeyD");
const HJKL = keyed("KeyK", "KeyH", "KeyJ", "KeyL");
const STRIDES = { up: -4, down: 4, left: -1, right: 1 };

let lastMove = 0;

document.addEventListener("keydown", (event) => {
  if (belongsToBrowser(event)) return;
  const meaning = meaningOf(event);
  if (!meaning) return;
  event.preventDefault();
  if (!event.repeat || (directionOf(event) && !pivoting())) inTurn(meaning);
});

function belongsToBrowser({ code, target, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey || target.closest?.("input, select, textarea")) return true;
  if (document.querySelector("dialog[open], :popover-open")) return true;
  return code.startsWith("Key") && document.documentElement.dataset.letters === "no";
}

const directionOf = ({ code }) => ARROWS[code] ?? WASD[code] ?? (racing() ? null : HJKL[code]);

function meaningOf(event) {
  const { code, key } = event;
  if (key === "?") return showKeys;
  if (directionOf(event)) return () => steer(directionOf(event), event);
  let button = `[data-key="${code.slice(3)}"]`;
  if (code === "Escape") button = "#cancel";
  // These are the browser's, unless they are meant for tiles that aren't on offer yet.
  else if (pivoting() && (key === "Enter" || code === "Space")) button = "#picker :focus";
  else if (!code.startsWith("Key")) return null;
  const wanted = pivoting() || document.querySelector(button);
  return wanted ? () => document.querySelector(button)?.click() : null;
}

function steer(direction, { code, repeat, timeStamp }) {
  if (document.getElementById("picker")) return choose(direction);
  const player = racing() && code in ARROWS ? 1 : 0;
  // A held key never gets ahead of the server, so it stops as soon as it is let go.
  if (repeat && (pending(player) || timeStamp - lastMove < REPEAT_MS)) return;
  lastMove = timeStamp;
  move(player, direction);
}

// While a token waits for its tile, directions move the focus through the tiles on offer.
function choose(direction) {
  const cells = [...document.getElementById("picker").children];
  const from = Math.max(cells.indexOf(document.activeElement), 0);
  const ahead = (stride) =>
    cells
      .map((_, count) => cells[from + stride * (count + 1)])
      .find((cell) => cell?.matches("button"));
  (ahead(STRIDES[direction]) ?? ahead(Math.sign(STRIDES[direction])))?.focus();
}

function showKeys() {
  const list = document.getElementById("keys");
  list.showPopover();
  list.focus();
}
