// A board's tiles are always where its HTML has them. An animation only leads them there.
import { all, element, get, preferences } from "../page.js";

const SLIDE = { duration: 110, easing: "cubic-bezier(.25,.7,.4,1)" };
const GROW = { duration: 200, easing: "ease-out" };
/** How long animations take, as a multiple of normal. @type {Record<string, number>} */
const SPEEDS = { slow: 2.2, normal: 1, fast: 0.5 };
const HALF_FRAME_MS = 8;
const STEP = 110; // From one cell to the next, in percent of a tile, as in the board's CSS.
const APPEAR = { transform: ["scale(.3)", "none"] };
const POP = { transform: ["scale(.55)", "scale(1.16)", "none"], offset: [0, 0.6] };
/** @type {Record<string, string>} */
const NUDGES = { left: "-5px,0", right: "5px,0", up: "0,-5px", down: "0,5px" };

/**
 * Each board as it was last seen, and what is still moving on it.
 * @typedef {{values: number[], moves: number, slid?: string, open: (string | undefined)[]}} Seen
 * @type {WeakMap<Element, Seen & {moving: Animation[]}>}
 */
const seen = new WeakMap();

const lessMotion = matchMedia("(prefers-reduced-motion)");
export const calm = () =>
  preferences.motion === "system" ? lessMotion.matches : preferences.motion !== "full";

/** @param {Element} tile */
const cellOf = (tile) => parseInt(tile.className.slice(1));
/** @param {string} [digits] As in `data-slid`. */
const targetsOf = (digits = "") => [...digits].map((digit) => parseInt(digit, 36));

/** Shows how the board has changed since it was last seen. Returns the slide, if it was one. */
export function animateTiles(/** @type {HTMLElement} */ board) {
  const { board: cells = "", moves, found, slid, left, right, up, down } = board.dataset;
  const [was, values] = [seen.get(board), cells.split(" ").map(Number)];
  const hasChanged = was && was.values.join(" ") !== cells;
  const moving = was && !hasChanged ? was.moving : [];
  seen.set(board, { values, moves: Number(moves), slid, open: [left, right, up, down], moving });
  if (!hasChanged) return null;
  // The last move comes to rest, so that this one never waits for it.
  was.moving.forEach((animation) => animation.finish());
  get(".merging", board).replaceChildren();

  const back = Number(moves) < was.moves && findSlide([was.slid], values, was.values);
  // A rival's board doesn't say which way it went, but it said which ways were open.
  const forward = !back && findSlide([slid, ...was.open], was.values, values);
  /** @type {number[]} */
  const merged = [];
  for (const tile of all("[data-tile]", board)) {
    const cell = cellOf(tile);
    const sources = forward ? [...forward.keys()].filter((from) => forward[from] === cell) : [];
    if (back) slide(board, tile, back[cell], cell);
    else if (sources.length === 1) slide(board, tile, sources[0], cell);
    else if (sources.length) merged.push(merge(board, tile, sources));
    else if (forward || was.values[cell] !== values[cell]) animate(board, tile, APPEAR, GROW);
  }
  const largest = Math.max(0, ...merged.map((cell) => values[cell]));
  return forward ? { board, merged, largest, found: Number(found ?? 0) } : null;
}

/**
 * The first of these slides that leads from `before` to `after`, ignoring a new tile.
 * @type {(ways: (string | undefined)[], before: number[], after: number[]) => number[] | undefined}
 */
const findSlide = (ways, before, after) =>
  ways.map(targetsOf).find((targets) => {
    const slid = after.map(() => 0);
    targets.forEach((target, cell) => before[cell] && (slid[target] += before[cell]));
    const others = slid.filter((value, cell) => value !== after[cell]);
    return targets.length === after.length && others.length <= 1 && !others[0];
  });

/**
 * The two old tiles finish their slide under the new one. Returns its cell.
 * @param {HTMLElement} board @param {HTMLElement} tile @param {number[]} sources
 */
function merge(board, tile, sources) {
  const half = Number(tile.dataset.tile) / 2;
  const halves = (calm() ? [] : sources).map((from) => {
    const old = element("b", { class: tile.className.replace(/\d+$/, String(half)) });
    get(".merging", board).appendChild(old).append(tile.dataset.short ? "" : String(half));
    slide(board, old, from, cellOf(tile));
    return old;
  });
  animate(board, tile, POP, GROW)?.finished.then(() => halves.forEach((old) => old.remove()));
  return cellOf(tile);
}

/** @type {(board: HTMLElement, tile: Element, from: number, to: number) => void} */
function slide(board, tile, from, to) {
  const size = Number(board.dataset.size);
  const [x, y] = [from % size - to % size, Math.floor(from / size) - Math.floor(to / size)];
  const transform = [`translate(${x * STEP}%,${y * STEP}%)`, "none"];
  if (x || y) animate(board, tile, { transform }, SLIDE);
}

/** Shakes the board after a press that moved nothing. @param {HTMLElement} board */
export function nudge(board) {
  const transform = ["none", `translate(${NUDGES[String(board.dataset.blocked)]})`, "none"];
  animate(board, get(".tiles", board), { transform }, { duration: 140 });
}

/** @type {(board: Element, target: Element, frames: PropertyIndexedKeyframes, timing: EffectTiming) => Animation | undefined} */
function animate(board, target, frames, timing) {
  if (calm()) return;
  const duration = Number(timing.duration) * SPEEDS[String(preferences.speed)];
  const animation = target.animate(frames, { fill: "backwards", ...timing, duration });
  // Left to itself, an animation stands still for its first frame or two.
  animation.startTime = performance.now() - HALF_FRAME_MS;
  seen.get(board)?.moving.push(animation);
  return animation;
}
