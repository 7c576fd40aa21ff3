// A board's tiles are always where its HTML has them. An animation only leads them there.
import { all, get, preferences } from "../page.js";

const SLIDE = { duration: 110, easing: "cubic-bezier(.25,.7,.4,1)" };
const GROW = { duration: 200, easing: "ease-out" };
/** How long everything takes, against normal. @type {Record<string, number>} */
const SPEEDS = { slow: 2.2, normal: 1, fast: 0.5 };
const HALF_FRAME_MS = 8;
const STEP = 110; // From one cell to the next, in percent of a tile, as in board.css.
const APPEAR = { transform: ["scale(.3)", "none"] };
const POP = { transform: ["scale(.55)", "scale(1.16)", "none"], offset: [0, 0.6] };
/** @type {Record<string, string>} */
const NUDGES = { left: "-5px,0", right: "5px,0", up: "0,-5px", down: "0,5px" };

/**
 * A board as it was last seen, and what is still moving on it.
 * @typedef {{data: DOMStringMap, tiles: HTMLElement[], moving: Animation[]}} Seen
 * @type {WeakMap<Element, Seen>}
 */
const seen = new WeakMap();

const lessMotion = matchMedia("(prefers-reduced-motion)");
export const calm = () =>
  preferences.motion === "system" ? lessMotion.matches : preferences.motion !== "full";

/** @param {Element} tile */
const cellOf = (tile) => parseInt(tile.className.slice(1));
/** @param {DOMStringMap} data */
const valuesOf = ({ board = "" }) => board.split(" ").map(Number);
/** @param {string} [digits] As in `data-slid`. */
const targetsOf = (digits = "") => [...digits].map((digit) => parseInt(digit, 36));

/** Shows how the board has changed since it was last seen. Returns the slide, if it was one. */
export function animateTiles(/** @type {HTMLElement} */ board) {
  const [was, data] = [seen.get(board), { ...board.dataset }];
  const tiles = all("[data-tile]", board);
  const copies = tiles.map((tile) => /** @type {HTMLElement} */ (tile.cloneNode(true)));
  const hasChanged = was && was.data.board !== data.board;
  seen.set(board, { data, tiles: copies, moving: was && !hasChanged ? was.moving : [] });
  if (!hasChanged) return null;
  // The last move comes to rest, so that this one never waits for it.
  was.moving.forEach((animation) => animation.cancel());
  get(".merging", board).replaceChildren();

  const [before, after] = [valuesOf(was.data), valuesOf(data)];
  // A rival's board doesn't say which way it went, but it said which ways were open.
  const ways = [data.slid, was.data.left, was.data.right, was.data.up, was.data.down];
  const forward = findSlide(ways, before, after);
  const back = Number(data.moves) < Number(was.data.moves) &&
    findSlide([was.data.slid], after, before);
  /** @type {number[]} */
  const merged = [];
  for (const tile of tiles) {
    const cell = cellOf(tile);
    const sources = was.tiles.filter((each) => forward?.[cellOf(each)] === cell);
    if (back) slide(board, tile, back[cell], cell);
    else if (sources.length === 1) slide(board, tile, cellOf(sources[0]), cell);
    else if (sources.length) merged.push(merge(board, tile, sources));
    else if (forward || before[cell] !== after[cell]) animate(board, tile, APPEAR, GROW);
  }
  return forward && !back ? { board, merged } : null;
}

/**
 * The first of these slides that leads from `before` to `after`, but for a new tile.
 * @type {(ways: (string | undefined)[], before: number[], after: number[]) => number[] | undefined}
 */
const findSlide = (ways, before, after) =>
  ways.map(targetsOf).find((targets) => {
    const slid = after.map(() => 0);
    targets.forEach((target, cell) => before[cell] && (slid[target] += before[cell]));
    const others = slid.filter((value, cell) => value !== after[cell]);
    return targets.length === after.length && others.length <= 1 && !others[0];
  });

/** The two old tiles finish their slide under the new one. Returns its cell. */
function merge(
  /** @type {HTMLElement} */ board,
  /** @type {Element} */ tile,
  /** @type {HTMLElement[]} */ sources,
) {
  for (const source of calm() ? [] : sources) {
    const from = cellOf(source);
    source.className = tile.className.replace(/v\d+/, `v${source.dataset.tile}`);
    delete source.dataset.tile;
    get(".merging", board).append(source);
    slide(board, source, from, cellOf(tile));
  }
  animate(board, tile, POP, GROW)?.addEventListener("finish", () => {
    sources.forEach((source) => source.remove());
  });
  return cellOf(tile);
}

/** @type {(board: HTMLElement, tile: Element, from: number, to: number) => void} */
function slide(board, tile, from, to) {
  const size = Number(board.dataset.size);
  const [x, y] = [from % size - to % size, Math.floor(from / size) - Math.floor(to / size)];
  const transform = [`translate(${x * STEP}%,${y * STEP}%)`, "none"];
  if (x || y) animate(board, tile, { transform }, SLIDE);
}

/** A press that moves nothing. @param {HTMLElement} board */
export function nudge(board) {
  const transform = ["none", `translate(${NUDGES[String(board.dataset.blocked)]})`, "none"];
  animate(board, get(".tiles", board), { transform }, { duration: 140 });
}

/** @type {(board: Element, element: Element, frames: PropertyIndexedKeyframes, timing: EffectTiming) => Animation | undefined} */
function animate(board, element, frames, timing) {
  if (calm()) return;
  const duration = Number(timing.duration) * SPEEDS[String(preferences.speed)];
  const animation = element.animate(frames, { fill: "backwards", ...timing, duration });
  // Left to itself, an animation stands still for its first frame or two.
  animation.startTime = performance.now() - HALF_FRAME_MS;
  seen.get(board)?.moving.push(animation);
  return animation;
}
