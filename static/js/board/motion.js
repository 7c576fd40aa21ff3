// Tiles in motion. The server says where each tile slides; CSS says where it rests.
const SLIDE_MS = 110;
const HALF_FRAME_MS = 8;
const EASING = "cubic-bezier(.25,.7,.4,1)";
const STEP = 110; // From one cell to the next, in percent of a tile, as in board.css.
const ARRIVING = { id: "arrive", fill: "backwards" };
const NUDGES = { left: "-5px 0", right: "5px 0", up: "0 -5px", down: "0 5px" };

// For each board: the slide that was started on a key press and awaits its answer.
const predictions = new WeakMap();

export function calm() {
  const { motion } = document.documentElement.dataset;
  return motion === "system" ? matchMedia("(prefers-reduced-motion)").matches : motion !== "full";
}

const tilesOf = (board) => [...board.querySelectorAll("[data-tile]")];
const cellOf = (tile) => Number(tile.id.slice(1));
const place = (cell) => `${(cell % 4) * STEP}% ${(cell >> 2) * STEP}%`;
const cellsIn = (digits) => [...digits].map((digit) => parseInt(digit, 16));

function slideTile(tile, from, to, fill) {
  const timing = { id: "slide", duration: SLIDE_MS, easing: EASING, fill };
  const animation = tile.animate({ translate: [place(from), place(to)] }, timing);
  // Left to itself, an animation stands still for its first frame or two.
  animation.startTime = document.timeline.currentTime - HALF_FRAME_MS;
  return animation;
}

// Brings the last move to rest, so that the next never waits for it.
function hurry(board) {
  predictions.delete(board);
  board.querySelectorAll(".ghost").forEach((ghost) => ghost.remove());
  for (const animation of tilesOf(board).flatMap((tile) => tile.getAnimations())) {
    if (animation.id === "slide") animation.cancel();
    else if (animation.id === "arrive") skipDelay(animation);
  }
}

function skipDelay(animation) {
  animation.currentTime = Math.max(animation.currentTime, animation.effect.getTiming().delay + 1);
}

function startSlide(board, digits) {
  hurry(board);
  const targets = cellsIn(digits);
  const animations = tilesOf(board)
    .filter((tile) => targets[cellOf(tile)] !== cellOf(tile))
    .map((tile) => slideTile(tile, cellOf(tile), targets[cellOf(tile)], "forwards"));
  predictions.set(board, { digits, animations });
}

export function nudge(board, direction) {
  if (calm()) return;
  board.querySelector(".tiles").animate({ translate: ["0 0", NUDGES[direction], "0 0"] }, 140);
}

// Starts a move's slide ahead of its answer. False if the board says that the move is blocked.
export function predict(board, direction) {
  const digits = board.dataset[direction];
  if (!digits) nudge(board, direction);
  else if (!calm() && predictions.get(board)?.digits !== digits) startSlide(board, digits);
  return Boolean(digits);
}

export function withdraw(board) {
  if (predictions.has(board)) hurry(board);
}

// Renames tiles for the cells they are sliding to, so that the morph keeps them and their motion.
export function beforeSwap(board, next) {
  const { slid, moves } = next.dataset;
  const join = { board, before: board.dataset.board.split(" "), left: 0 };
  const gameOf = ({ dataset }) => dataset.turn.split("-")[0];
  if (gameOf(next) === gameOf(board) && Number(moves) === board.dataset.moves - 1)
    join.undone = board.dataset.slid;
  if (calm() || !slid || Number(moves) !== Number(board.dataset.moves) + 1) {
    if (slid || next.dataset.board !== board.dataset.board) hurry(board);
    return join;
  }
  if (predictions.get(board)?.digits !== slid) startSlide(board, slid);
  const { animations } = predictions.get(board);
  predictions.delete(board);
  join.left = Math.max(0, SLIDE_MS - (animations[0]?.currentTime ?? 0));
  join.kept = new Set(tilesOf(board));
  const targets = cellsIn(slid);
  const arrivals = tilesOf(board).map((tile) => [tile, targets[cellOf(tile)]]);
  for (const [tile, target] of arrivals) {
    if (arrivals.some(([other, cell]) => other !== tile && cell === target))
      fade(board, tile, join);
    else tile.id = tile.id[0] + target;
  }
  for (const { effect } of animations) {
    if (effect.target.id) effect.updateTiming({ fill: "none" });
  }
  return join;
}

// A tile that merges away finishes its slide outside the part of the board that is swapped.
function fade(board, tile, { left }) {
  tile.removeAttribute("id");
  tile.removeAttribute("data-tile");
  tile.classList.add("ghost");
  board.querySelector(".cells").append(tile);
  tile.animate({}, left + 40).onfinish = () => tile.remove();
}

export function afterSwap({ board, before, kept, left, undone }) {
  const { slid } = board.dataset;
  if (calm()) return;
  if (undone && !slid) return slideBack(board, cellsIn(undone));
  const targets = slid && cellsIn(slid);
  const delay = kept ? left : slid ? SLIDE_MS : 0;
  for (const tile of tilesOf(board).filter((each) => !kept?.has(each))) {
    const cell = cellOf(tile);
    if (!targets) {
      if (before[cell] !== tile.dataset.tile) appear(tile, 0);
      continue;
    }
    const origins = [...targets.keys()].filter((from) => targets[from] === cell);
    if (!origins.length) appear(tile, delay);
    else if (!kept) slideTile(tile, origins.find((from) => from !== cell) ?? cell, cell);
    if (origins.length > 1) pop(tile, delay, kept);
  }
}

function slideBack(board, targets) {
  for (const tile of tilesOf(board)) slideTile(tile, targets[cellOf(tile)], cellOf(tile));
}

function appear(tile, delay) {
  tile.animate({ scale: [0, 1] }, { ...ARRIVING, delay, duration: 130, easing: "ease-out" });
}

function pop(tile, delay, behindGhosts) {
  const unseen = behindGhosts ? [{ opacity: 0 }, { opacity: 1, offset: 0.001 }] : [{}];
  const frames = [...unseen, { scale: 1.16, offset: 0.45 }, { scale: 1, opacity: 1 }];
  tile.animate(frames, { ...ARRIVING, delay, duration: 160 });
  tile.dispatchEvent(new CustomEvent("merged", { bubbles: true, detail: delay }));
}
