// A key presses a button: a direction's, or the one whose `data-key` names it.
// T for a hint is the letter that is typed. WASD and HJKL are positions, on any keyboard layout.
import { onChange } from "../board/changes.js";
import { all, find, preferences, within } from "../page.js";
import { hasPendingHtmxMoves, inOrder, isHolding } from "../requests/queue.js";
import { isLeftToBrowser, stepFocus } from "./dialogs.js";

const REPEAT_MS = 110;
// For this long after a game has ended, an arrow was still meant as a move.
const STILL_PLAYING_MS = 1000;
/** @type {(keys: string | string[]) => Record<string, string>} */
const keyed = ([up, left, down, right]) => ({
  [up]: "up",
  [left]: "left",
  [down]: "down",
  [right]: "right",
});
const ARROWS = keyed(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]);
const hasTwoPads = all(".pad").length > 1;
const MOVES = { ...ARROWS, ...keyed("WASD"), ...(hasTwoPads ? {} : keyed("KHJL")) };
/** @type {Record<string, string>} */
const BRACKETS = { BracketLeft: "[", BracketRight: "]" };

const lastMoves = [0, 0];
let endedAt = -Infinity;
onChange(({ ended }) => ended && (endedAt = performance.now()));

/** @param {string} name */
const buttonOf = (name) => find(`[data-key="${CSS.escape(name)}"]`);
const betweenGames = () => find("#result, #start");

document.addEventListener("keydown", (event) => {
  const name = isLeftToBrowser(event) ? "" : nameOf(event);
  const meaning = meaningOf(name, event);
  if (!meaning) return;
  event.preventDefault();
  // A held key mustn't queue presses that would play on after its release.
  const mayRepeat = name in MOVES && !isHolding() && !hasPendingHtmxMoves();
  if (!event.repeat || mayRepeat) inOrder(meaning);
});

/** @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  if (key in ARROWS || /^(Enter|Home|End|[[\]])$/.test(key)) return key;
  if (code in ARROWS || code === "Space") return code;
  if (code in BRACKETS && buttonOf(BRACKETS[code])) return BRACKETS[code];
  if (preferences.letters === "no") return "";
  const [typed, placed] = [key.toUpperCase(), code.replace("Key", "")];
  // Other alphabets have none of the named letters, so there those go by their place too.
  const isLatin = /^[ -~]$/.test(key);
  if (buttonOf(typed)) return typed;
  return placed in MOVES || !isLatin ? placed : typed;
}

/** @param {string} name @param {KeyboardEvent} event */
function meaningOf(name, event) {
  if (name === "Enter" && within(event, "a, button, summary")) return null;
  if (name === "Space" && within(event, "button, summary")) return null;
  if (buttonOf(name)) return () => buttonOf(name)?.click();
  if (name in MOVES && find(".pad, #move-form")) return () => steer(name, event);
  if (name !== "Enter" || !betweenGames()) return null;
  if (find("#ways")) return () => steer("ArrowDown", event);
  return () => (find("#game .primary:not(#share)") ?? find("#new-game"))?.click();
}

/** @param {string} name @param {KeyboardEvent} event */
function steer(name, { repeat, timeStamp }) {
  const direction = MOVES[name];
  if (betweenGames() && !find("#picker")) {
    if (repeat || performance.now() - endedAt < STILL_PLAYING_MS) return;
    const buttons = ":is(#menu, #actions, #between, #middle, #ways, .ways-back, .onward) " +
      ":is(a, button, summary):not([aria-disabled], :disabled, details:not([open]) > * *)";
    return stepFocus(buttons, /left|up/.test(direction), find("#ways") ? 1 : -1);
  }
  const racer = hasTwoPads && name in ARROWS ? 1 : 0;
  if (repeat && (timeStamp - lastMoves[racer] < REPEAT_MS || find(".warning[data-hint]"))) return;
  lastMoves[racer] = timeStamp;
  all(`.pad [value$=${direction}]`)[racer]?.click();
}
