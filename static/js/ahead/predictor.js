// The page's copy of game/rules. tests/scripts/test_predictor.py checks that the two agree.
import { hash } from "./hash.js";

export const DIRECTIONS = ["up", "down", "left", "right"];
const MILESTONES = 2; // The index of the milestones' line in a score.
const THAWED = { frozen: null, frozenMoves: 0 };

/** @param {number[]} lines */
export const total = (lines) => lines.reduce((sum, line) => sum + line, 0);

/** @param {{board: number[]}} position */
export const highest = ({ board }) => Math.max(...board);

/** The highest tile, not counting a head start that hasn't been merged. @param {Game} game */
export function highestMade({ positions, start }) {
  const [first, second] = [...positions[0].board].sort((a, b) => b - a);
  return first === start ? second : first;
}

/** @param {{board: number[]}} position */
export const sizeOf = ({ board }) => Math.sqrt(board.length);

/** The slide, or null if nothing moves. @param {Position} position @param {string} direction */
export function slide({ board, frozen }, direction) {
  const size = Math.sqrt(board.length);
  /** @type {Slide} */
  const slid = { board: board.map(() => 0), targets: board.map(() => -1), merged: [] };
  for (let line = 0; line < size; line++) {
    /** The line's cells, counted from the wall that tiles slide to. @param {number} place */
    const cellAt = (place) => {
      if (direction === "down" || direction === "right") place = size - 1 - place;
      return direction === "up" || direction === "down" ? place * size + line : line * size + place;
    };
    for (let place = 0, free = 0, mergeable = 0; place < size; place++) {
      const cell = cellAt(place);
      if (!board[cell]) continue;
      if (cell === frozen) [free, mergeable] = [place, 0];
      const merges = board[cell] === mergeable;
      const target = slid.targets[cell] = cellAt(merges ? free - 1 : free++);
      slid.board[target] += board[cell];
      if (merges) slid.merged.push(target);
      mergeable = merges || cell === frozen ? 0 : board[cell];
    }
  }
  return slid.board.some((value, cell) => value !== board[cell]) ? slid : null;
}

/** @param {Position} position */
const canMove = (position) =>
  position.frozen === null && position.board.includes(0) ||
  DIRECTIONS.some((direction) => slide(position, direction));

/** @param {Position} position */
const thawIfStuck = (position) => canMove(position) ? position : { ...position, ...THAWED };

/** @param {Rules} rules @param {Position} position */
export function status(rules, position) {
  if (!position.endless && highest(position) >= rules.goal) return "won";
  return canMove(position) ? "playing" : "lost";
}

/**
 * Adds the new tile to the board, and returns its cell.
 * @type {(rules: Rules, board: number[], seed: string, moves: number) => number}
 */
function addTile(rules, board, seed, moves) {
  const empty = [...board.keys()].filter((cell) => !board[cell]);
  const drawn = hash([...new TextEncoder().encode(`${seed} ${moves} `), ...empty]);
  const odds = BigInt(rules.oneFourIn);
  const cell = empty[Number(drawn / odds % BigInt(empty.length))];
  board[cell] = drawn % odds ? 2 : 4;
  return cell;
}

/** @type {(rules: Rules, before: Position, slid: Slide, after: number[]) => number[]} */
function earnings({ bonuses, comboSteps }, before, slid, after) {
  const points = total(slid.merged.map((cell) => slid.board[cell]));
  if (!bonuses) return [points, 0, 0, 0, 0, 0];
  const [held, made] = [highest(before), highest(slid)];
  const empty = after.filter((value) => !value).length;
  const crowned = held < bonuses.crownTile && made >= bonuses.crownTile;
  return [
    points,
    points && Math.floor(points * (slid.merged.length - 1) / comboSteps),
    made > held && made >= bonuses.firstMilestone ? made : 0,
    empty >= bonuses.efficientCells ? bonuses.efficiency : 0,
    crowned ? bonuses.crown : 0,
    crowned ? bonuses.space * empty : 0,
  ];
}

/** @type {(rules: Rules, game: Game, racer: number, direction: string) => Step | null} */
function move(rules, game, racer, direction) {
  const before = game.positions[racer];
  const slid = slide(before, direction);
  if (!slid || status(rules, before) === "won") return null;
  const [board, moves] = [[...slid.board], before.moves + 1];
  const wins = !before.endless && highest(slid) >= rules.goal;
  const newCell = wins ? null : addTile(rules, board, game.seed, moves);
  const earned = earnings(rules, before, slid, board);
  const after = thawIfStuck({
    ...before,
    board,
    moves,
    score: before.score.map((line, index) => line + earned[index]),
    merges: slid.merged.length,
    ...(before.frozenMoves > 1 ? { frozenMoves: before.frozenMoves - 1 } : THAWED),
  });
  const positions = game.positions.map((each) => each === before ? after : each);
  const next = { ...game, positions, revision: game.revision + 1 };
  if (game.phase) {
    next.phase = wins || !positions.some(canMove) ? "over" : "running";
  } else {
    const depth = wins ? 0 : Math.min(rules.undoDepth, undosLeft(rules, game));
    next.earlier = depth ? [...game.earlier, before].slice(-depth) : [];
  }
  const reachesGoal = highest(before) < rules.goal && highest(slid) >= rules.goal;
  const found = reachesGoal ? rules.goal : earned[MILESTONES];
  return { game: next, move: { ...slid, direction, racer, newCell, earned, found } };
}

/** @param {Rules} rules @param {Game} game */
const undosLeft = ({ undos }, { used }) => (undos ?? Infinity) - used.undo;

/** @param {Rules} rules @param {Game} game @returns {Game} */
function undo(rules, game) {
  const used = { ...game.used, undo: game.used.undo + Number(rules.undos !== null) };
  const [positions, earlier] = [game.earlier.slice(-1), game.earlier.slice(0, -1)];
  return { ...game, revision: game.revision + 1, positions, earlier, used };
}

/** @param {Rules} rules @param {Game} game */
export const canContinue = (rules, game) =>
  rules.endless && status(rules, game.positions[0]) === "won";

/** @param {Rules} rules @param {Game} game @returns {Game} */
function enterEndless(rules, game) {
  const [won] = game.positions;
  const board = [...won.board];
  addTile(rules, board, game.seed, won.moves);
  const positions = [thawIfStuck({ ...won, board, endless: true })];
  return { ...game, revision: game.revision + 1, positions, earlier: [] };
}

/** @type {(rules: Rules, start: number, seed: string, size: number, origin?: Position) => Game} */
function newGame(rules, start, seed, size, origin) {
  const board = Array(size ** 2).fill(0);
  if (start) board[rules.headStartCell] = start;
  for (let tiles = 0; tiles < rules.startingTiles; tiles++) addTile(rules, board, seed, 0);
  const [score, endless] = [[0, 0, 0, 0, 0, 0], Boolean(rules.openEnded)];
  const positions = [origin ?? { board, score, moves: 0, merges: 0, endless, ...THAWED }];
  const used = { undo: 0, hint: 0 };
  return { seed, revision: 0, positions, earlier: [], start, used, origin };
}

/**
 * What an input does, or null if nothing.
 * @type {(rules: Rules, game: Game | null, input: Input) => Step | null}
 */
export function predict(rules, game, input) {
  const [action, ...words] = input.split(" ");
  if (action === "new-game") {
    const [start, seed, size = rules.size] = words;
    return { game: newGame(rules, Number(start), seed, Number(size), game?.origin) };
  }
  if (!game || game.phase === "lobby" || game.phase === "over") return null;
  const [direction, player = 1] = action.split(":").reverse();
  if (DIRECTIONS.includes(direction)) return move(rules, game, Number(player) - 1, direction);
  if (action === "stop") return { game };
  if (action === "undo" && game.earlier.length) return { game: undo(rules, game) };
  if (action === "continue" && canContinue(rules, game)) return { game: enterEndless(rules, game) };
  return null;
}

/** Whether to ask before a new game replaces this one. @param {Rules} rules @param {Game} game */
export function isWorthAsking(rules, game) {
  const [position] = game.positions;
  const moves = position.moves - (game.origin?.moves ?? 0);
  const long = status(rules, position) === "playing" && moves >= rules.movesWorthConfirming;
  return long || canContinue(rules, game) || canBeRescued(rules, game);
}

/** @param {Rules} rules @param {Game} game */
export function canBeRescued(rules, { positions, earlier, used }) {
  const broom = rules.undos !== null && earlier.length > 0;
  const other = Object.entries(rules.rescuers).some(([name, stock]) => (used[name] ?? 0) < stock);
  return status(rules, positions[0]) === "lost" && (broom || other);
}

/** The index of the best that a position can raise. @param {Rules} rules @param {Position} position */
export const bestOf = (rules, position) =>
  rules.sizes?.indexOf(sizeOf(position)) ?? Number(position.endless);

/** Whether the score counts for a best. @param {Rules} rules @param {Position} position */
export const counts = (rules, position) =>
  position.endless || status(rules, position) !== "playing";

/** @param {Rules} rules @param {Position} position */
export const multiplier = (rules, { merges }) => 1 + Math.max(merges - 1, 0) / rules.comboSteps;

/** Points a move, to one decimal. @param {Position} position */
export const rating = ({ score, moves }) =>
  moves ? Math.floor((20 * total(score) + moves) / (2 * moves)) / 10 : null;
