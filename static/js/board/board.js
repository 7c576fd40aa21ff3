// One board ahead of the server: its tiles, its data attributes and what a screen reader gets.
import { DIRECTIONS, slide, total } from "../game/predictor.js";
import { all, announce, phrase, set, write } from "../page.js";
import { drawIce, drawTiles, fromDigits, nudge, toDigits } from "./tiles.js";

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
