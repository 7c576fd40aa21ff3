// Keys, by their place on the keyboard.
import { move, racing } from "./moves.js";
import { pending } from "./queue.js";

const REPEAT_MS = 110;
const keyed = (up, left, down, right) => ({ [up]: "up", [left]: "left", [down]: "down", [right]: "right" });
const ARROWS = keyed("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");
const WASD = keyed("KeyW", "KeyA", "KeyS", "KeyD");
const HJKL = keyed("KeyK", "KeyH", "KeyJ", "KeyL");
const STRIDES = { up: -4, down: 4, left: -1, right: 1 };

let lastMove = 0;

document.addEventListener("keydown", (event) => {
  const { code, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (target.closest?.("input, select, textarea") || target.isContentEditable) return;
  if (document.querySelector("dialog[open]") || document.querySelector(":popover-open")) return;
  if (code.startsWith("Key") && document.documentElement.dataset.letters === "no") return;
  const direction = ARROWS[code] ?? WASD[code] ?? (racing() ? null : HJKL[code]);
  const button = document.querySelector(event.key === "Escape" ? "#cancel" : `[data-key="${code.slice(3)}"]`);
  if (event.key === "?") showKeys();
  else if (direction && document.getElementById("picker")) choose(direction);
  else if (direction) play(racing() && code in ARROWS ? 1 : 0, direction, event);
  else if (!button) return;
  else if (!event.repeat) button.click();
  event.preventDefault();
});

function play(player, direction, { repeat, timeStamp }) {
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
    cells.map((_, count) => cells[from + stride * (count + 1)]).find((cell) => cell?.matches("button"));
  (ahead(STRIDES[direction]) ?? ahead(Math.sign(STRIDES[direction])))?.focus();
}

function showKeys() {
  const list = document.getElementById("keys");
  list.showPopover();
  list.focus();
}
