// The values that the scripts share. game/web/pages/prediction.py writes `Rules` and `Game`.

interface Rules {
  /** Of the usual board, the one that the coach knows. */
  size: number;
  /** The smallest first, where there is a choice. */
  sizes?: number[];
  /** No tile wins. */
  openEnded?: boolean;
  goal: number;
  oneFourIn: number;
  startingTiles: number;
  headStarts: number[];
  headStartCell: number;
  undoDepth: number;
  /** In a whole game; null for no limit. */
  undos: number | null;
  freezes: number;
  swaps: number;
  frozenMoves: number;
  endless: boolean;
  reviewed: boolean;
  movesWorthKeeping: number;
  comboSteps: number;
  /** Null where only merges score. */
  bonuses: {
    firstMilestone: number;
    efficiency: number;
    efficientCells: number;
    crownTile: number;
    crown: number;
    space: number;
  } | null;
}

interface Position {
  /** Tile values row by row, 0 for an empty cell. */
  board: number[];
  /** Merges, combos, milestones, efficiency, crown and space. */
  score: number[];
  moves: number;
  /** How many the last move made. */
  merges: number;
  endless: boolean;
  frozen: number | null;
  frozenMoves: number;
}

interface Game {
  /** The server's name for this state. It is true only of a game that the server sent. */
  turn?: string;
  seed: string;
  revision: number;
  /** One for each board. */
  positions: Position[];
  /** Only a race has one. */
  phase?: "lobby" | "countdown" | "running" | "over";
  /** What undo can bring back, the latest last. */
  earlier: Position[];
  start: number;
  used: Record<string, number>;
  /** Where a practice game began. */
  origin?: Position;
}

/** A finished game in the browser's storage. game/web/pages/solo_view.py writes the first five. */
interface RecentGame {
  name: string;
  mode: string;
  /** The last step of its replay link. */
  record: string;
  /** In hexadecimal, as in the record. */
  score: string;
  tile: number;
  /** When it was stored, in milliseconds. */
  at: number;
  accuracy?: number;
}

/**
 * Words, as they are stored: "left", "2:left" in a race, "undo", "continue", "freeze CELL",
 * "swap CELL CELL" or "new-game HEAD_START SEED SIZE". Without SIZE, it is the usual one.
 */
type Input = string;

interface Slide {
  board: number[];
  /** For each cell, where its tile ends up, or -1. */
  targets: number[];
  /** The cells that hold a newly merged tile. */
  merged: number[];
}

interface Move extends Slide {
  direction: string;
  /** Which of the game's boards moved. */
  racer: number;
  newCell: number | null;
  earned: number[];
}

/** What an input did. */
interface Step {
  game: Game;
  move?: Move;
}

/** One mode's game, and the input that the server has yet to confirm. */
interface Outbox {
  rules: Rules;
  /** Null if this browser has never seen the server's game. `unsent` then begins a new one. */
  confirmed: Game | null;
  unsent: Input[];
  /** `confirmed` with all of `unsent` played on it. */
  shown: Game | null;
  /** Moves that weren't kept, until the player has been told. */
  lost?: { count: number; why: "stale" | "gone" | "late" };
  /** When the server last answered, by the browser's clock. */
  answeredAt?: number;
}

/** A POST to /MODE/ACTION. */
interface Order {
  action: string;
  fields: string[][];
  /** How many unsent inputs it carries. */
  count: number;
}

/** A request that can't be predicted, such as a hint. It waits until nothing is unsent. */
interface Errand extends Order {
  /** Keys and taps that wait for its answer, if their meaning depends on it. */
  held?: (() => void)[];
}

interface Answer {
  status: number;
  html: string;
  /** The data attributes of its `#game`. */
  data: DOMStringMap;
  /** The server is of another release than the page. */
  outdated: boolean;
}

/** What tells a solo page from the race's. */
interface GameScreen {
  /** Draws a game ahead of the server, and returns what a screen reader should hear of it. */
  draw(game: Game, before: Game, move?: Move): string;
  /** Called whenever the server's own HTML has been put in. */
  swapped(): void;
  /** Whether moves count at this moment. */
  isOpen(): boolean;
  /** What a new game would cost, unless the question says that already. */
  cost?(game: Game): string;
}

/** templates/shared/scripts.html writes this. */
interface Site {
  name: string;
  root: string;
  home: string;
  /** The Content-Security-Policy. */
  policy: string;
  modes: string[];
  soloModes: string[];
  /** Of a game page. */
  mode: string;
  rules: Rules;
  /** A plural has a form for each of `counts`. */
  phrases: Record<string, string | string[]>;
  counts: number[];
  /** What the language has for an English number's comma and point. */
  separators: string[];
}
