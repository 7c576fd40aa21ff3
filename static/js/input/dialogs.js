// The modal dialogs: settings, the keys, and the question before a new game.
import { onChange, restoreFocus } from "../board/changes.js";
import { all, find, get, main, within } from "../page.js";

/** @param {Element} dialog */
function open(dialog) {
  /** @type {HTMLDialogElement} */ (dialog).showModal();
  dialog.scrollTop = 0;
}

/** @param {KeyboardEvent} event */
export function isTheBrowsers(event) {
  // Many layouts need AltGr or Option for a bracket.
  const isBracket = event.altKey && /^[[\]]$/.test(event.key);
  return (event.ctrlKey || event.altKey || event.metaKey) && !isBracket ||
    event.defaultPrevented || find("dialog[open]") || within(event, "input:not(#seek), select");
}

/** To the next or previous of these, or from elsewhere to the last. */
export function stepFocus(/** @type {string} */ selector, /** @type {boolean} */ back) {
  const controls = all(selector);
  const at = controls.findIndex((control) => control.matches(":focus"));
  controls.at(at < 0 ? -1 : (at + (back ? -1 : 1)) % controls.length)?.focus();
}

/** It stands outside #game, so that no swap takes it away. @param {HTMLElement} question */
export function openQuestion(question) {
  question.removeAttribute("open");
  main.append(question);
  open(question);
  question.addEventListener("close", () => {
    question.remove();
    restoreFocus();
  });
}

// The server may ask about a game that the page didn't know of. Only a press deserves that.
onChange(({ pressed }) => {
  for (const question of all("#game #question")) {
    if (pressed) openQuestion(question);
    else question.remove();
  }
});
all("#question").forEach(openQuestion);

document.addEventListener("click", (event) => {
  const opener = within(event, "[data-opens]");
  // The form fills its dialog, so this is the veil around it.
  if (event.target instanceof HTMLDialogElement) event.target.close();
  const answered = /** @type {HTMLButtonElement | null} */ (within(event, "#question button"));
  if (opener || answered) event.preventDefault();
  if (opener) open(get(`#${opener.dataset.opens}`));
  answered?.closest("dialog")?.close();
  if (answered) restoreFocus(); // The `close` event may come after the next key.
});

document.addEventListener("keydown", (event) => {
  const { key, shiftKey } = event;
  const steps = key === "Tab" && find("dialog[open]") ||
    /^Arrow/.test(key) && find("#question[open]");
  if (steps) {
    stepFocus(
      "[open] :is(button, select, [type=checkbox], input:checked)",
      shiftKey || /Left|Up/.test(key),
    );
  } else if (key === "?" && !isTheBrowsers(event)) open(get("#keys"));
  else return;
  event.preventDefault();
});

// The page has loaded again for another language.
if (history.state) {
  open(get("#settings"));
  get("#settings select").focus();
  history.replaceState(null, "");
}
