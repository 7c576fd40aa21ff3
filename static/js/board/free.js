// What Free play adds to a solo game, drawn ahead of the server: its sizes, and its large tiles.
import { highest, sizeOf, status, total } from "../game/predictor.js";
import { all, emit, find, get, part, phrase, set, site, write } from "../page.js";
import { solo, stripOf } from "./solo.js";
import { celebrate } from "./sparks.js";

// As in text/numbers.py and pages/solo_view.py.
const DIGITS_AND_SIZE = 10;
const LONG_SCORE = 10 ** 7;

const { rules } = site;

/** @type {(count: number, tag: string, children?: () => Node[]) => HTMLElement[]} */
const elements = (count, tag, children = () => []) =>
  Array.from({ length: count }, () => {
    const element = document.createElement(tag);
    element.append(...children());
    return element;
  });

/** Clears the board for a game of another size. @param {HTMLElement} board @param {number} size */
function resize(board, size) {
  if (Number(board.dataset.size) === size) return;
  board.dataset.size = String(size);
  get("tbody", board).replaceChildren(...elements(size, "tr", () => elements(size, "td")));
  get(".cells", board).replaceChildren(...elements(size ** 2, "i"));
  get(".tiles", board).replaceChildren();
}

/** @param {HTMLElement} tile @param {number} size */
function shorten(tile, size) {
  const digits = String(tile.dataset.tile);
  if (digits.length <= DIGITS_AND_SIZE - size) return;
  const power = Math.round(Math.log2(Number(digits)));
  write(tile, tile.dataset.short = 2 ** (power % 10) + "KMG"[Math.floor(power / 10) - 1]);
}

/** They move between the strip and their form below the buttons. @param {Position} position */
function drawSizes(position) {
  if (!position.moves) find("#resize")?.remove();
  else if (!find("#resize")) get("#move-form").after(part("#resize"));
  for (const button of all(".sizes button")) {
    set(button, "aria-pressed", String(button.id === `size-${sizeOf(position)}`));
  }
}

/** @param {Position} position */
function drawStrip(position) {
  const tile = highest(position);
  if (rules.sizes && !position.moves) stripOf(".sizes");
  else if (tile < rules.goal) stripOf(".goal");
  else {
    write(get("b", stripOf(".beyond")), phrase("made", { tile: String(tile) }));
    write(get(".beyond span"), phrase("next-tile", { tile: String(2 * tile) }));
  }
}

/** @type {GameScreen} */
export const free = {
  ...solo,
  draw(game, before, move) {
    const [[position], board] = [game.positions, get(".board")];
    resize(board, sizeOf(position));
    const said = solo.draw(game, before, move);
    all("[data-tile]").forEach((tile) => shorten(tile, sizeOf(position)));
    const longest = Math.max(total(position.score), Number(board.dataset.best ?? 0));
    get(".stats").classList.toggle("long", longest >= LONG_SCORE);
    if (status(rules, position) === "playing") drawStrip(position);
    if (rules.sizes) drawSizes(position);
    if (!move || highest(position) < rules.goal || highest(before.positions[0]) >= rules.goal) {
      return said;
    }
    celebrate(all(`.v${rules.goal}`));
    emit("fanfare");
    return `${said} ${phrase("made", { tile: String(rules.goal) })}`;
  },
};
