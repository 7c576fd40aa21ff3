// The modal panels (settings, the keys, the question before a new game), and where the focus goes.
import { all, emit, find, get, main, part, within, write } from "../page.js";

/** @param {Element} panel */
function open(panel) {
  /** @type {HTMLDialogElement} */ (panel).showModal();
  panel.scrollTop = 0;
}

/** @param {KeyboardEvent} event */
export const isTheBrowsers = (event) =>
  event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented ||
  find("dialog[open]") || within(event, "input:not(#seek), select");

/** To the next or previous of these, or from elsewhere to the last. */
export function stepFocus(/** @type {string} */ selector, /** @type {boolean} */ back) {
  const controls = all(selector);
  const at = controls.findIndex((control) => control.matches(":focus"));
  controls.at(at < 0 ? -1 : (at + (back ? -1 : 1)) % controls.length)?.focus();
}

/** The last control of the game to have had the focus. @type {HTMLElement | null} */
let focused = null;

main.addEventListener("focusin", (event) => {
  if (!within(event, "dialog")) focused = within(event, "*");
});

/** Returns the result's words, if this change ended the game. @param {() => void} change */
export function keepingFocus(change) {
  const wasOver = find("#result");
  change();
  emit("redrawn");
  const result = find("#result");
  const ended = !wasOver && result;
  const unfocused = document.activeElement === document.body || document.activeElement === main;
  if (unfocused && (ended || focused?.isConnected === false)) {
    (result ?? main).focus({ preventScroll: true });
  }
  if (ended) emit("ended");
  return ended ? ended.textContent.replace(/\s+/g, " ").trim() : "";
}

/** It stands outside #game, so that no answer takes it away. @param {HTMLElement} element */
export function openQuestion(element) {
  const question = /** @type {HTMLDialogElement} */ (element);
  question.removeAttribute("open");
  main.append(question);
  open(question);
  question.onclose = () => {
    question.remove();
    (focused?.isConnected ? focused : find("#new-game") ?? main).focus();
  };
}

/** @param {URLSearchParams} fields @param {string} [cost] */
export function askToStartOver(fields, cost) {
  const question = part("#question");
  if (cost) write(get("p", question), cost);
  for (const [name, value] of fields) {
    const field = Object.assign(document.createElement("input"), { type: "hidden", name, value });
    get("form", question).append(field);
  }
  find("#question")?.remove();
  openQuestion(question);
}

document.addEventListener("click", (event) => {
  const opener = within(event, "[data-opens]");
  // The form fills its dialog, so this is the veil around it.
  if (event.target instanceof HTMLDialogElement) event.target.close();
  if (!opener) return;
  event.preventDefault();
  open(get(`#${opener.dataset.opens}`));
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
