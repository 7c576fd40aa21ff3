// The values that the scripts share. game/web/pages/shared/prediction.py writes `Rules` and `Game`.

interface Rules {
  /** The size of the usual board, which is the only one that the coach knows. */
  size: number;
  /** The smallest first, where there is a choice. */
  sizes?: number[];
  /** No tile wins. */
  openEnded?: boolean;
  /** The coach stops bad moves. */
  watched?: boolean;
  goal: number;
  oneFourIn: number;
  startingTiles: number;
  headStarts: number[];
  headStartCell: number;
  undoDepth: number;
  /** Undos in a whole game; null for no limit. */
  undos: number | null;
  /** The tokens that can be used when no move is left, and how many of each a game has. */
  rescuers: Record<string, number>;
  endless: boolean;
  reviewed: boolean;
  movesWorthConfirming: number;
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
  /** How many merges the last move made. */
  merges: number;
  endless: boolean;
  frozen: number | null;
  frozenMoves: number;
}

interface Game {
  /** The server's name for this state. It is out of date once an input is predicted. */
  turn?: string;
  /** The server's signed copy of a solo game, out of date as `turn` is. Older storage has none. */
  copy?: string;
  seed: string;
  revision: number;
  /** One for each board. */
  positions: Position[];
  /** Only a race has a phase. */
  phase?: "lobby" | "countdown" | "running" | "over";
  /** What undo can bring back, the latest last. */
  earlier: Position[];
  start: number;
  used: Record<string, number>;
  /** Where a practice game began. */
  origin?: Position;
}

/** A game of the totals, in the browser's storage. game/web/pages/solo/view.py writes the first six. */
interface RecentGame {
  name: string;
  mode: string;
  /** The last step of its replay link, or "" if it has no review. */
  record: string;
  /** In hexadecimal, as in the record. */
  score: string;
  tile: number;
  /** The board's size. Older storage has none, and only games on 4×4. */
  size?: number;
  /** When it was stored, in milliseconds. */
  at: number;
  accuracy?: number;
  /** The version of the method that gave the accuracy. Older storage has none. */
  method?: number;
}

/**
 * Words, as they are stored: "left", "2:left" in a race, "undo", "continue" or
 * "new-game HEAD_START SEED SIZE". Without SIZE, it is the usual size. Older storage also has
 * "freeze CELL" and "swap CELL CELL". In Learn, "stop left" tells of a move that was stopped.
 * "restore", which only comes first, gives the server the confirmed game back.
 */
type Input = string;

interface Slide {
  board: number[];
  /** For each cell, where its tile ends up, or -1. */
  targets: number[];
  /** The cells that contain a newly merged tile. */
  merged: number[];
}

interface Move extends Slide {
  direction: string;
  /** Which of the game's boards moved. */
  racer: number;
  newCell: number | null;
  earned: number[];
  /** As in `data-found`, or 0. */
  found: number;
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
  lost?: Loss;
  /** When the last input was made, and when the server last responded, by the browser's clock. */
  playedAt?: number;
  answeredAt?: number;
}

type Loss = { count: number; why: "stale" | "gone" | "late" | "error" };

/** A POST to /MODE/ACTION that carries an outbox's oldest inputs. */
interface Batch {
  action: string;
  fields: string[][];
  count: number;
}

/** What the player sees. Drawing is a function of it. */
interface View extends Step {
  /** The input that led here, or one that moved nothing. */
  input?: Input;
  blocked?: Input;
  /** Null where there are none, or the page can't know them. */
  bests: number[] | null;
  isNewBest?: boolean;
}

/** The extension's one state. */
interface State {
  /** By `Site["game"]`, this page's first. */
  outboxes: Record<string, Outbox | null>;
  /** The settings that the server has yet to confirm. */
  settings: Record<string, string>;
  /** The outboxes, or "settings", that are still to be stored. */
  dirty: Set<string>;
  /** Null on a page with no game. */
  view: View | null;
  /** The server's HTML is wanted, though there may be no input to send. */
  needsBoard: boolean;
  isSending: boolean;
  /** By job. `count` is the failures in a row, and `errors` the game's own 500s in a row. */
  failures: Record<
    string,
    { response: SortedResponse; count: number; errors: number; at: number; retryAt: number }
  >;
  /** When the latest request left. */
  sentAt: number;
  /** The timeout for the next try. */
  timer: number;
  /** Every solo page has its offline copy. */
  areCopiesCached: boolean;
}

interface SortedResponse {
  kind: "game" | "error" | "sign-in" | "outage";
  raw: Response;
  text: string;
  /** The data attributes of its `#game`, if it has one. */
  game: DOMStringMap;
  /** The game's own error message. */
  problem?: string | null;
}

/** What a change of the game's HTML brought. */
interface Change {
  /** The change is the result of the player's own press. */
  pressed: boolean;
  /** Each move's board, its merges' cells and largest tile, and its `data-found`. */
  slides: { board: HTMLElement; merged: number[]; largest: number; found: number }[];
  ended: boolean;
}

type Fields = URLSearchParams;

/** The calls that the scripts make of the vendored htmx, which makes itself a global. */
declare const htmx: {
  ajax(method: "GET", address: string, options: object): Promise<void>;
  process(root: Element): void;
  registerExtension(
    name: string,
    hooks: Record<string, (element: Element, detail: HookDetail) => boolean | void>,
  ): void;
  swap(options: object): Promise<void>;
  trigger(target: Element, name: string): boolean;
};

/** One request of htmx's, as its events and hooks get it. The last two fields are ours. */
interface Context {
  sourceElement: HTMLElement;
  sourceEvent: Event;
  request: {
    method: string;
    action: string;
    body: Fields;
    redirect?: string;
    signal: AbortSignal;
    abort(): void;
  };
  fetch?(url: string, options: { body: Fields; signal: AbortSignal }): Promise<Response>;
  response: { raw: Response };
  text: string;
  hx: Record<string, string>;
  swap: string;
  sorted?: SortedResponse;
  settle?(isSaved: boolean): void;
}

interface HookDetail {
  ctx: Context;
  oldNode: Element;
  newNode: Element;
  tasks: { fragment: DocumentFragment }[];
}

/** templates/shared/scripts.html writes this. */
interface Site {
  name: string;
  root: string;
  home: string;
  /** The modes that the host offers, and practice. */
  modes: string[];
  soloModes: string[];
  /** The modes that are turned off. Their stored input is left as it is. */
  modesOff: string[];
  /** On a game's page, its address below `root`: a mode's name, or `room/CODE`. */
  game: string;
  rules: Rules;
  /** A plural has a form for each of `counts`. */
  phrases: Record<string, string | string[]>;
  counts: number[];
  /** The language and region by which numbers and dates are written. */
  locale: string;
  /** What the server puts between a number's thousands. */
  groupSymbol: string;
}
