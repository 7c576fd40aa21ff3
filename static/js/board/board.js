// One board: its tiles, its data attributes and what a screen reader gets.
// CSS says where each tile rests; an animation only leads it there.
import { DIRECTIONS, slide, total } from "../game/predictor.js";
import { all, announce, emit, get, phrase, preferences, set, write } from "../page.js";

const SLIDE = { duration: 110, easing: "cubic-bezier(.25,.7,.4,1)" };
/** How long everything takes, against normal. @type {Record<string, number>} */
const SPEEDS = { slow: 2.2, normal: 1, fast: 0.5 };
const HALF_FRAME_MS = 8;
const STEP = 110; // From one cell to the next, in percent of a tile, as in board.css.
const APPEAR = { transform: ["scale(.3)", "none"] };
const POP = { transform: ["scale(.55)", "scale(1.16)", "none"], offset: [0, 0.6] };
/** @type {Record<string, string>} */
const NUDGES = { left: "-5px,0", right: "5px,0", up: "0,-5px", down: "0,5px" };

/** Those that are played on this device. */
export const boards = () => all("[data-board]:not([data-rival])");

export const closePicker = () => all("#picker, #choosing").forEach((each) => each.remove());

/** @type {(racer: number, game: Game, before: Game, status: string, move?: Move) => void} */
export function drawBoard(racer, game, before, status, move) {
  const [board, position] = [boards()[racer], game.positions[racer]];
  const isUndo = game.seed === before.seed && before.earlier?.at(-1) === position;
  const moved = move?.racer === racer ? move.targets : undefined;
  if (moved || board.dataset.board !== position.board.join(" ")) {
    drawTiles(board, position.board, moved, isUndo ? fromDigits(board.dataset.slid) : undefined);
  }
  drawIce(board, position);
  /** @type {Record<string, unknown>} */
  const data = {
    board: position.board.join(" "),
    score: total(position.score),
    moves: position.moves,
    status,
    slid: toDigits(moved),
    blocked: null,
  };
  for (const way of DIRECTIONS) {
    data[way] = status === "playing" && toDigits(slide(position, way)?.targets);
  }
  for (const [name, value] of Object.entries(data)) set(board, `data-${name}`, value);
  all("td", board).forEach((spoken, cell) => {
    const tile = String(position.board[cell] || phrase("empty"));
    const frozen = cell === position.frozen;
    write(spoken, frozen ? phrase("frozen", { tile, count: position.frozenMoves }) : tile);
  });
}

/** @param {Game} game @param {Move} move */
export function describe(game, { racer, direction, merged, newCell }) {
  const { board } = game.positions[racer];
  const [said, size] = [[phrase(`moved-${direction}`)], Math.sqrt(board.length)];
  const tiles = merged.map((cell) => board[cell]).join(", ");
  if (tiles) said.push(phrase("merged", { tiles }));
  if (newCell !== null) {
    const [row, column] = [Math.floor(newCell / size) + 1, newCell % size + 1];
    said.push(phrase("new-tile", { tile: board[newCell], row, column }));
  }
  return said.join(" ");
}

/** @param {number} racer @param {string} direction */
export function showBlocked(racer, direction) {
  const [board, said] = [boards()[racer], phrase(`blocked-${direction}`)];
  if (board.dataset.status !== "playing") return;
  board.dataset.blocked = direction;
  nudge(board, direction);
  announce(boards().length > 1 ? phrase("racer", { number: racer + 1, said }) : said);
}

const lessMotion = matchMedia("(prefers-reduced-motion)");
export const calm = () =>
  preferences.motion === "system" ? lessMotion.matches : preferences.motion !== "full";

/** @param {Element} tile */
const cellOf = (tile) => parseInt(tile.className.slice(1));

/** As board.html has them. @type {(cell: number, size: number, value: unknown) => string} */
const classesOf = (cell, size, value) =>
  `c${cell} x${cell % size} y${Math.floor(cell / size)} v${value}`;

/** @type {(element: Element, frames: PropertyIndexedKeyframes, timing: EffectTiming) => Animation} */
function animate(element, frames, timing) {
  const duration = Number(timing.duration) * SPEEDS[String(preferences.speed)];
  const animation = element.animate(frames, { fill: "backwards", ...timing, duration });
  // Left to itself, an animation stands still for its first frame or two.
  animation.startTime = performance.now() - HALF_FRAME_MS;
  return animation;
}

/** @type {(tile: Element, from: number, size: number) => void} */
function slideFrom(tile, from, size) {
  const to = cellOf(tile);
  const [x, y] = [from % size - to % size, Math.floor(from / size) - Math.floor(to / size)];
  if (x || y) animate(tile, { transform: [`translate(${x * STEP}%,${y * STEP}%)`, "none"] }, SLIDE);
}

/** @param {HTMLElement} board @param {string} direction */
function nudge(board, direction) {
  const transform = ["none", `translate(${NUDGES[direction]})`, "none"];
  if (!calm()) animate(get(".tiles", board), { transform }, { duration: 140 });
}

/**
 * Brings the tiles to these values: by a slide to `targets`, or back along an `undone` one.
 * @type {(board: HTMLElement, values: number[], targets?: number[], undone?: number[]) => void}
 */
export function drawTiles(board, values, targets, undone) {
  const [layer, size] = [get(".tiles", board), Math.sqrt(values.length)];
  if (calm()) targets = undone = undefined;
  // The last move comes to rest, so that this one never waits for it.
  layer.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  for (const tile of all("b", layer)) {
    if (undone || !tile.dataset.tile) tile.remove();
    else if (targets) {
      const from = cellOf(tile);
      tile.className = classesOf(targets[from], size, tile.dataset.tile);
      slideFrom(tile, from, size);
    }
  }
  const tiles = all("b", layer);
  values.forEach((value, cell) => {
    const here = tiles.filter((tile) => cellOf(tile) === cell);
    if (here.length === 1 && here[0].dataset.tile === String(value)) return;
    const merged = here.length > 1;
    for (const tile of here) {
      if (!merged) tile.remove();
      else fade(tile);
    }
    if (!value) return;
    const tile = document.createElement("b");
    tile.className = classesOf(cell, size, value);
    tile.textContent = tile.dataset.tile = String(value);
    layer[merged ? "append" : "prepend"](tile);
    if (undone) slideFrom(tile, undone[cell], size);
    else if (!calm()) animate(tile, merged ? POP : APPEAR, { duration: 200, easing: "ease-out" });
    if (merged) emit("merged", cell, board);
  });
}

/** A tile that merges away finishes its slide under the new one. @param {HTMLElement} tile */
function fade(tile) {
  delete tile.dataset.tile;
  animate(tile, {}, SLIDE).onfinish = () => tile.remove();
}

/** @param {HTMLElement} board @param {Position} position */
function drawIce(board, { frozen, frozenMoves }) {
  for (const tile of all("[data-tile]", board)) {
    set(tile, "data-frozen", cellOf(tile) === frozen && frozenMoves);
  }
}

/** @param {number[] | undefined} targets As `data-slid` has them. */
const toDigits = (targets) => targets?.map((to) => to < 0 ? "-" : to.toString(36)).join("");

/** @param {string | undefined} digits */
export const fromDigits = (digits) => digits?.split("").map((digit) => parseInt(digit, 36));
