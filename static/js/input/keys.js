// Named keys go by their meaning, and the letters that move by their place on the keyboard.
import { boards } from "../board/board.js";
import { inOrder, isHolding } from "../game/play.js";
import { emit, find, preferences, within } from "../page.js";
import { move } from "./buttons.js";
import { isTheBrowsers, stepFocus } from "./panels.js";

const REPEAT_MS = 110;
/** @type {(keys: string | string[]) => Record<string, string>} */
const keyed = ([up, left, down, right]) => ({
  [up]: "up",
  [left]: "left",
  [down]: "down",
  [right]: "right",
});
const ARROWS = keyed(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]);
const shared = boards().length > 1;
const MOVES = { ...ARROWS, ...keyed("WASD"), ...(shared ? {} : keyed("KHJL")) };

const lastMoves = [0, 0];

/** @param {string} letter */
const buttonOf = (letter) => /^[A-Z]$/.test(letter) && find(`[data-key=${letter}]`);
const betweenGames = () => find("#result, #start");

document.addEventListener("keydown", (event) => {
  const name = isTheBrowsers(event) ? "" : nameOf(event);
  const meaning = meaningOf(name, event);
  if (!meaning) return;
  event.preventDefault();
  if (!event.repeat || name in MOVES && !isHolding()) inOrder(meaning);
});

/** @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  if (key in ARROWS || key === "Enter") return key;
  if (code in ARROWS) return code;
  if (preferences.letters === "no") return "";
  const [typed, placed] = [key.toUpperCase(), code.replace("Key", "")];
  // Other alphabets have none of the named letters, so there those go by their place too.
  const isLatin = /^[ -~]$/.test(key);
  return !buttonOf(typed) && (placed in MOVES || !isLatin) ? placed : typed;
}

/** @param {string} name @param {KeyboardEvent} event */
function meaningOf(name, event) {
  if (name in MOVES) return () => steer(name, event);
  const goesOn = name === "Enter" && betweenGames() && !within(event, "a, button");
  const button = goesOn ? find("#game .primary") ?? find("#new-game") : buttonOf(name);
  return button && (() => button.click());
}

/** @param {string} name @param {KeyboardEvent} event */
function steer(name, { repeat, timeStamp }) {
  const direction = MOVES[name];
  if (find("#picker")) return emit("steered", direction);
  if (betweenGames()) {
    const buttons =
      ":is(#tokens, #actions, #middle, .roll *) > :is(a, button):not([aria-disabled])";
    return repeat || stepFocus(buttons, /left|up/.test(direction));
  }
  const racer = shared && name in ARROWS ? 1 : 0;
  if (repeat && timeStamp - lastMoves[racer] < REPEAT_MS) return;
  lastMoves[racer] = timeStamp;
  move(racer, direction);
}
