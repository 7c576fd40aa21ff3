// Draws what can't wait for the server: boards, scores, the combo and what a screen reader says.
// It writes what the templates would. tests/browser/test_ahead.py checks that the two agree.
import {
  all,
  element,
  find,
  get,
  number,
  ownBoards,
  part,
  phrase,
  set,
  site,
  treasureName,
  write,
} from "../page.js";
import { DIRECTIONS, multiplier, slide, status, total } from "./predictor.js";
import { drawSolo } from "./solo.js";

const DIGITS_AND_SIZE = 10; // As in text/numbers.py.

const { rules } = site;

/**
 * Whether this game can be drawn here. Only the server draws a race's start and its result.
 * @param {HTMLElement} root @param {Game} game
 */
export const canDraw = ({ dataset }, game) =>
  !game.phase || dataset.phase === "running" && String(dataset.state).includes(`"${game.seed}"`);

/** Draws the boards and scores. @param {HTMLElement} root A `#game`, perhaps not yet swapped in. */
export function drawBoards(root, /** @type {View} */ view) {
  ownBoards(root).forEach((board, racer) => {
    drawBoard(board, view, racer);
    write(all(".score", root)[racer], number(total(view.game.positions[racer].score)));
  });
}

/** Draws the rest, which can wait a frame. @param {HTMLElement} root @param {View} view */
export function drawAround(root, view) {
  const { game, move } = view;
  all("[data-transient]", root).forEach((each) => each.remove());
  ownBoards(root).forEach((board, racer) => drawTable(board, game.positions[racer]));
  root.dataset.said = describe(view);
  if (game.phase === "over") write(find(".state", root), phrase("race-awaited"));
  if (game.phase) return;
  const [position] = game.positions;
  if (move?.merged.length) {
    const gain = { id: `gain${position.moves}`, "data-gain": `+${number(total(move.earned))}` };
    get(".score", root).after(element("i", { ...gain, "aria-hidden": true, "data-transient": "" }));
  }
  write(find("#moves", root), number(position.moves));
  if (position.merges > 1) find(".pace", root)?.append(part("#combo"));
  write(find("#combo dd", root), `×${number(multiplier(rules, position))}`);
  drawSolo(root, view);
}

/** @param {Game} game @param {number} racer */
function statusOf(game, racer) {
  const solo = status(rules, game.positions[racer]);
  return game.phase && solo === "lost" ? "stuck" : solo;
}

/** The racer and the direction of a press that moved nothing. @param {View} view */
function blockedOf({ game, blocked = "" }) {
  const [direction, player = 1] = blocked.split(":").reverse();
  const racer = Number(player) - 1;
  const counts = DIRECTIONS.includes(direction) && statusOf(game, racer) === "playing";
  return counts ? { racer, direction } : null;
}

/** @param {HTMLElement} board @param {View} view @param {number} racer */
function drawBoard(board, view, racer) {
  const [position, state] = [view.game.positions[racer], statusOf(view.game, racer)];
  const [move, blocked] = [view.move?.racer === racer ? view.move : null, blockedOf(view)];
  const size = Math.sqrt(position.board.length);
  if (Number(board.dataset.size) !== size) {
    get("tbody", board).innerHTML = `<tr>${"<td></td>".repeat(size)}</tr>`.repeat(size);
    get(".cells", board).innerHTML = "<i></i>".repeat(size ** 2);
    get(".tiles", board).replaceChildren();
  }
  drawTiles(get(".tiles", board), position, move);
  const open = DIRECTIONS.map((way) => [way, state === "playing" && digits(slide(position, way))]);
  const data = {
    size,
    board: position.board.join(" "),
    score: total(position.score),
    moves: position.moves,
    status: state,
    slid: digits(move),
    found: move?.found || null,
    blocked: blocked?.racer === racer && blocked.direction,
    ...Object.fromEntries(open),
  };
  for (const [name, value] of Object.entries(data)) set(board, `data-${name}`, value);
}

/** @param {Slide | null} slid */
const digits = (slid) => slid?.targets.map((to) => to < 0 ? "-" : to.toString(36)).join("");

/** Fills the table for screen readers. @param {HTMLElement} board @param {Position} position */
function drawTable(board, { board: values, frozen, frozenMoves: count }) {
  all("td", board).forEach((spoken, cell) => {
    const tile = String(values[cell] || phrase("empty"));
    write(spoken, cell === frozen ? phrase("frozen", { tile, count }) : tile);
  });
}

/**
 * A tile that only slides keeps its element, so that the browser has less to do.
 * @param {HTMLElement} layer @param {Position} position @param {Move | null} move
 */
function drawTiles(layer, { board, frozen, frozenMoves }, move) {
  const [size, missing] = [Math.sqrt(board.length), [...board]];
  const targets = layer.isConnected && move?.targets;
  /** @type {(tile: HTMLElement, cell: number) => void} */
  const place = (tile, cell) => {
    set(tile, "class", `c${cell} x${cell % size} y${Math.floor(cell / size)} v${board[cell]}`);
    set(tile, "data-frozen", cell === frozen && frozenMoves);
    missing[cell] = 0;
  };
  for (const tile of all("b", layer)) {
    const from = parseInt(tile.className.slice(1));
    const cell = targets ? targets[from] : from;
    if (missing[cell] === Number(tile.dataset.tile)) place(tile, cell);
    else tile.remove();
  }
  missing.forEach((value, cell) => value && place(layer.appendChild(tileOf(value, size)), cell));
}

/** Makes a tile as shared/board.html does. @param {number} value @param {number} size */
function tileOf(value, size) {
  const power = Math.round(Math.log2(value));
  const short = String(value).length > DIGITS_AND_SIZE - size &&
    2 ** (power % 10) + "KMG"[Math.floor(power / 10) - 1];
  const tile = element("b", { "data-tile": value, "data-short": short });
  tile.textContent = short || String(value);
  return tile;
}

/** Whether two boards have the same tiles, in any order. @param {Element[]} layers */
export function haveSameTiles(...layers) {
  const [first, second] = layers.map((layer) =>
    all("b", layer).map((tile) => tile.className + tile.dataset.frozen).sort().join()
  );
  return first === second;
}

/** What a screen reader says of the last input. @param {View} view */
function describe(view) {
  const { game, move, input } = view;
  const press = move ?? blockedOf(view);
  if (!press) return input ? phrase(`done-${input.split(" ")[0]}`) : "";
  const said = move ? describeMove(game, move) : phrase(`blocked-${press.direction}`);
  return game.positions.length > 1 ? phrase("racer", { number: press.racer + 1, said }) : said;
}

/** @param {Game} game @param {Move} move */
function describeMove(game, { racer, direction, merged, newCell, found }) {
  const { board } = game.positions[racer];
  const [said, size] = [[phrase(`moved-${direction}`)], Math.sqrt(board.length)];
  const tiles = merged.map((cell) => board[cell]).join(phrase("comma"));
  if (tiles) said.push(phrase("merged", { tiles }));
  if (newCell !== null) {
    const [row, column] = [Math.floor(newCell / size) + 1, newCell % size + 1];
    said.push(phrase("new-tile", { tile: board[newCell], row, column }));
  }
  if (statusOf(game, racer) === "stuck") said.push(phrase("stuck"));
  if (found && rules.openEnded) said.push(phrase("made", { tile: String(found) }));
  else if (found && rules.bonuses && !game.phase) {
    said.push(phrase("new-treasure", { name: treasureName(found) }));
  }
  return said.join(" ");
}
