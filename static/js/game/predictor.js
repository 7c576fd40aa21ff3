// The page's copy of game/rules. tests/scripts/test_predictor.py holds the two equal.
export const DIRECTIONS = ["up", "down", "left", "right"];
const THAWED = { frozen: null, frozenMoves: 0 };

/** @param {number[]} lines */
export const total = (lines) => lines.reduce((sum, line) => sum + line, 0);

/** @param {{board: number[]}} position */
export const highest = ({ board }) => Math.max(...board);

/** @param {{board: number[]}} position */
export const sizeOf = ({ board }) => Math.sqrt(board.length);

/** Null if nothing moves. @param {Position} position @param {string} direction */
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

/** @type {(rules: Rules, board: number[], seed: string, moves: number) => number} Its cell. */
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
    const depth = wins ? 0 : Math.min(rules.undoDepth, stock(rules, game, "undo"));
    next.earlier = depth ? [...game.earlier, before].slice(-depth) : [];
  }
  return { game: next, move: { ...slid, direction, racer, newCell, earned } };
}

/** How many of a token are left. @param {Rules} rules @param {Game} game @param {string} token */
export function stock({ undos, freezes, swaps }, game, token) {
  const given = token === "undo" ? undos ?? Infinity : token === "swap" ? swaps : freezes;
  return given - game.used[token];
}

/** @param {Rules} rules @param {Game} game @param {string} action */
export function allows(rules, game, action) {
  const [position] = game.positions;
  const state = status(rules, position);
  if (action === "continue") return rules.endless && state === "won";
  if (!stock(rules, game, action)) return false;
  if (action === "undo") return game.earlier.length > 0;
  return action === "swap" ? state !== "won" : state === "playing" && position.frozen === null;
}

/** @type {(rules: Rules, game: Game, action: string, cells: number[]) => Position | null} */
function positionAfter(rules, game, action, [first, second]) {
  const [position] = game.positions;
  const board = [...position.board];
  if (action === "undo") return game.earlier[game.earlier.length - 1];
  if (action === "continue") {
    addTile(rules, board, game.seed, position.moves);
    return thawIfStuck({ ...position, board, endless: true });
  }
  if (action === "freeze") {
    const frozen = { ...position, frozen: first, frozenMoves: rules.frozenMoves };
    return board[first] && canMove(frozen) ? frozen : null;
  }
  const loose = [first, second].every((cell) => board[cell] && cell !== position.frozen);
  if (!loose || board[first] === board[second]) return null;
  [board[first], board[second]] = [board[second], board[first]];
  return thawIfStuck({ ...position, board });
}

/** @type {(rules: Rules, start: number, seed: string, size: number, origin?: Position) => Game} */
function newGame(rules, start, seed, size, origin) {
  const board = Array(size ** 2).fill(0);
  if (start) board[rules.headStartCell] = start;
  for (let tiles = 0; tiles < rules.startingTiles; tiles++) addTile(rules, board, seed, 0);
  const [score, endless] = [[0, 0, 0, 0, 0, 0], Boolean(rules.openEnded)];
  const positions = [origin ?? { board, score, moves: 0, merges: 0, endless, ...THAWED }];
  const used = { undo: 0, freeze: 0, swap: 0, hint: 0 };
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
  const position = allows(rules, game, action) &&
    positionAfter(rules, game, action, words.map(Number));
  if (!position) return null;
  const spends = action !== "continue" && stock(rules, game, action) < Infinity;
  const used = spends ? { ...game.used, [action]: game.used[action] + 1 } : game.used;
  const earlier = action === "undo" ? game.earlier.slice(0, -1) : [];
  return { game: { ...game, revision: game.revision + 1, positions: [position], earlier, used } };
}

/** Whether to ask before a new game replaces this one. @param {Rules} rules @param {Game} game */
export function isWorthAsking(rules, game) {
  if (game.phase) return game.phase === "countdown" || game.phase === "running";
  const [position] = game.positions;
  const moves = position.moves - (game.origin?.moves ?? 0);
  const long = status(rules, position) === "playing" && moves >= rules.movesWorthKeeping;
  return long || allows(rules, game, "continue") || canBeRescued(rules, game);
}

/** @param {Rules} rules @param {Game} game */
export const canBeRescued = (rules, game) =>
  status(rules, game.positions[0]) === "lost" &&
  (allows(rules, game, "swap") || rules.undos !== null && allows(rules, game, "undo"));

/**
 * The position whose score now counts for a best, if any.
 * @type {(rules: Rules, before: Game, after: Game) => Position | null}
 */
export function counted(rules, before, after) {
  const [[was], [now]] = [before.positions, after.positions];
  if (before.seed !== after.seed) {
    return was.endless && status(rules, was) === "playing" ? was : null;
  }
  const lifted = now.endless && highest(now) > highest(was);
  return lifted || status(rules, now) !== "playing" ? now : null;
}

// The new tiles' hash: BLAKE2b (RFC 7693) with an 8-byte digest, for 128 bytes at most.
const PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n];
const ORDERS = ("0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 " +
  "905724afe1bc683d 2c6a0b834d75fe19 c51fed4a0763928b db7ec13950f4862a " +
  "6fe9b308c2d714a5 a2847615fb9e3cd0").split(" ").map(digits);
const QUARTERS = "048c 159d 26ae 37bf 05af 16bc 278d 349e".split(" ").map(digits);

// The first 64 bits after the point of each prime's square root, by Newton's method.
const START = PRIMES.map((prime) => {
  let root = prime << 64n;
  for (let step = 0; step < 9; step++) root = (root + (prime << 128n) / root) / 2n;
  return BigInt.asUintN(64, root);
});

/** @param {string} hex */
function digits(hex) {
  return [...hex].map((digit) => parseInt(digit, 16));
}

/** The digest, read as a big-endian number. @param {number[]} bytes */
function hash(bytes) {
  const block = new Uint8Array(128);
  block.set(bytes);
  const words = new BigUint64Array(block.buffer);
  const first = START[0] ^ 0x01010008n;
  const v = new BigUint64Array([first, ...START.slice(1), ...START]);
  v[12] ^= BigInt(bytes.length);
  v[14] = ~v[14];
  /** @type {(into: number, from: number, bits: bigint) => void} */
  const turn = (into, from, bits) => {
    const mixed = v[into] ^ v[from];
    v[into] = (mixed >> bits) | (mixed << (64n - bits));
  };
  for (let round = 0; round < 12; round++) {
    QUARTERS.forEach(([a, b, c, d], quarter) => {
      for (const half of [0, 1]) {
        v[a] += v[b] + words[ORDERS[round % 10][2 * quarter + half]];
        turn(d, a, half ? 16n : 32n);
        v[c] += v[d];
        turn(b, c, half ? 63n : 24n);
      }
    });
  }
  v[0] ^= first ^ v[8];
  return new DataView(v.buffer).getBigUint64(0);
}
