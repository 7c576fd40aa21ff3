// What follows a change of the game's HTML, whoever made it: motion, speech and the focus.
import { all, announce, find, gameData, main, onHtmx, within } from "../page.js";
import { restoreNotice } from "./messages.js";
import { animateTiles, nudge } from "./tiles.js";

/** @type {((change: Change) => void)[]} */
const listeners = [];

/** @param {(change: Change) => void} listener */
export const onChange = (listener) => listeners.push(listener);

/** The texts to read out. One with `data-spoken="pressed"` is read only after a press. */
const spokenTexts = (pressed = false) =>
  all(pressed ? "#game [data-spoken]" : "#game [data-spoken='']").map((each) =>
    each.textContent.replace(/\s+/g, " ").trim()
  );

const last = {
  texts: spokenTexts(),
  wasOver: Boolean(find("#result")),
  /** The last control of the game to have had the focus. @type {HTMLElement | null} */
  focused: null,
};

export const animateBoards = () => all(".board").flatMap((board) => animateTiles(board) ?? []);

/** @param {boolean} pressed Whether the player's own press caused the change. */
export function showChange(pressed, slides = animateBoards()) {
  restoreNotice();
  if (pressed) all("[data-blocked]").forEach(nudge);
  const [texts, isOver] = [spokenTexts(), Boolean(find("#result"))];
  const ended = isOver && !last.wasOver;
  const heard = [...last.texts, find("#live")?.textContent].join(" ");
  const fresh = texts.filter((text) => !heard.includes(text)).join(" ");
  if (pressed) announce([gameData().said, ...spokenTexts(true)].join(" ").trim());
  else if (fresh) find("#live")?.append(` ${fresh}`);
  Object.assign(last, { texts, wasOver: isOver });
  const unfocused = document.activeElement === document.body || document.activeElement === main;
  // The closed menu may still have the focus, and would take the Enter that starts the next game.
  const leftOnMenu = ended && find("#menu:not([open]) :focus");
  if (leftOnMenu || unfocused && (ended || last.focused?.isConnected === false)) {
    (find("#result") ?? main).focus({ preventScroll: true });
  }
  for (const listener of listeners) listener({ pressed, slides, ended });
}

/** Gives the focus back after a dialog has closed. */
export const restoreFocus = () =>
  (last.focused?.isConnected ? last.focused : find("#new-game") ?? main).focus();

main.addEventListener("focusin", (event) => {
  if (!within(event, "dialog")) last.focused = within(event, "*");
});

onHtmx("htmx:after:swap", ({ swap, sourceEvent }) => {
  if (swap !== "none") showChange(/click|input/.test(sourceEvent?.type));
});

animateBoards();
