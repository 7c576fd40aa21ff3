// Keys, by their place on the keyboard.
import { drawn, inOrder, isHolding, stopChoosing } from "../game/play.js";
import { all, find, get, panelIsOpen, preferences, site, within } from "../page.js";
import { move } from "./buttons.js";

const REPEAT_MS = 110;
/** @type {(...codes: string[]) => Record<string, string>} */
const keyed = (up, left, down, right) => ({
  [up]: "up",
  [left]: "left",
  [down]: "down",
  [right]: "right",
});
const ARROWS = keyed("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");
const WASD = keyed("KeyW", "KeyA", "KeyS", "KeyD");
const MOVES = { ...ARROWS, ...WASD, ...(drawn.phase ? {} : keyed("KeyK", "KeyH", "KeyJ", "KeyL")) };
/** @type {Record<string, number>} */
const STRIDES = { up: -site.rules.size, down: site.rules.size, left: -1, right: 1 };

const lastMoves = [0, 0];

document.addEventListener("keydown", (event) => {
  const meaning = !belongsToBrowser(event) && meaningOf(event);
  if (!meaning) return;
  event.preventDefault();
  if (!event.repeat || (event.code in MOVES && !isHolding())) inOrder(meaning);
});

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return true;
  if (within(event, "input, select, textarea") || find("dialog[open]") || panelIsOpen()) {
    return true;
  }
  return event.code.startsWith("Key") && preferences.letters === "no";
}

/** @param {KeyboardEvent} event */
function meaningOf(event) {
  const { code, key } = event;
  if (key === "?") return showKeys;
  if (code in MOVES) return () => steer(event);
  let button = `[data-key="${code.slice(3)}"]`;
  if (code === "Escape") {
    stopChoosing();
    button = "#cancel";
  } else if (isHolding() && (key === "Enter" || code === "Space")) {
    // These are the browser's, unless they are meant for tiles that aren't on offer yet.
    button = "#picker :focus";
  } else if (!code.startsWith("Key")) return null;
  return isHolding() || find(button) ? () => find(button)?.click() : null;
}

/** @param {KeyboardEvent} event */
function steer({ code, repeat, timeStamp }) {
  if (find("#picker")) return choose(STRIDES[MOVES[code]]);
  const racer = drawn.phase && code in ARROWS ? 1 : 0;
  if (repeat && timeStamp - lastMoves[racer] < REPEAT_MS) return;
  lastMoves[racer] = timeStamp;
  move(racer, MOVES[code]);
}

/** While a token waits for its tile, directions move the focus. @param {number} stride */
function choose(stride) {
  const cells = all("#picker > *");
  const from = Math.max(cells.findIndex((cell) => cell === document.activeElement), 0);
  /** @param {number} step */
  const ahead = (step) =>
    cells.map((_, count) => cells[from + step * (count + 1)]).find((to) => to?.matches("button"));
  (ahead(stride) ?? ahead(Math.sign(stride)))?.focus();
}

function showKeys() {
  get("#keys").showPopover?.();
  get("#keys").focus();
}
