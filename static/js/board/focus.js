// The focus across redraws, and the question before a new game.
import { open } from "../input/panels.js";
import { emit, find, get, main, part, within, write } from "../page.js";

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
