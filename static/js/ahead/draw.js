// Draws what can't wait for the server: boards, scores, the combo and what a screen reader says.
// It writes what the templates would. tests/browser/test_ahead.py holds the two equal.
import {
  all,
  find,
  get,
  number,
  ownBoards,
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

/** @param {HTMLElement} root A `#game`, in the page or on its way there. @param {View} view */
export function draw(root, view) {
  const { game, move } = view;
  // A race's start and its result are the server's.
  const isOtherRace = game.phase && JSON.parse(String(root.dataset.state)).seed !== game.seed;
  if (isOtherRace || (root.dataset.phase ?? "running") !== "running") return;
  all("[data-transient]", root).forEach((each) => each.remove());
  ownBoards(root).forEach((board, racer) => {
    drawBoard(board, view, racer);
    write(all(".score", root)[racer], number(total(game.positions[racer].score)));
  });
  root.dataset.said = describe(view);
  if (game.phase === "over") write(find(".state", root), phrase("race-awaited"));
  if (game.phase) return;
  const [position] = game.positions;
  if (move?.merged.length) {
    const gain = `<i id="gain${position.moves}" data-gain="+${total(move.earned)}"`;
    get(".score", root).insertAdjacentHTML(
      "afterend",
      `${gain} aria-hidden="true" data-transient></i>`,
    );
  }
  write(find("#moves", root), number(position.moves));
  write(find("#combo dd", root), `×${number(multiplier(rules, position))}`);
  find("#combo", root)?.classList.toggle("hot", position.merges > 1);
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
  }
  const tiles = position.board.map((_, cell) => tile(position, cell, size)).join("");
  // Tiles that are written again lose their slide.
  if (get(".tiles", board).innerHTML !== tiles) get(".tiles", board).innerHTML = tiles;
  all("td", board).forEach((spoken, cell) => {
    const tile = String(position.board[cell] || phrase("empty"));
    const frozen = cell === position.frozen;
    write(spoken, frozen ? phrase("frozen", { tile, count: position.frozenMoves }) : tile);
  });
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

/** As shared/board.html has it. @param {Position} position @param {number} cell @param {number} size */
function tile({ board, frozen, frozenMoves }, cell, size) {
  const value = board[cell];
  if (!value) return "";
  const power = Math.round(Math.log2(value));
  const short = String(value).length > DIGITS_AND_SIZE - size &&
    2 ** (power % 10) + "KMG"[Math.floor(power / 10) - 1];
  const place = `c${cell} x${cell % size} y${Math.floor(cell / size)}`;
  const extras = (short ? ` data-short="${short}"` : "") +
    (cell === frozen ? ` data-frozen="${frozenMoves}"` : "");
  return `<b class="${place} v${value}" data-tile="${value}"${extras}>${short || value}</b>`;
}

/** @param {View} view */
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
  const tiles = merged.map((cell) => board[cell]).join(", ");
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
