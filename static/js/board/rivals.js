// Boards that are played elsewhere. A swap leaves their tiles alone, and these bring them in line.
import { DIRECTIONS, slide } from "../game/predictor.js";
import { all } from "../page.js";
import { drawTiles } from "./board.js";

/** @type {WeakMap<Element, number[]>} */
const drawn = new WeakMap();

/** The slide, if one move explains the change. @param {number[]} before @param {number[]} after */
function slideBetween(before, after) {
  const position = /** @type {Position} */ ({ board: before });
  return DIRECTIONS.map((way) => slide(position, way)).find((slid) =>
    slid?.board.filter((value, cell) => value !== after[cell]).length === 1
  );
}

export function drawRivals() {
  for (const board of all("[data-rival]")) {
    const [before, after] = [drawn.get(board), String(board.dataset.board).split(" ").map(Number)];
    if (before && String(before) !== String(after)) {
      drawTiles(board, after, slideBetween(before, after)?.targets);
    }
    drawn.set(board, after);
  }
}
