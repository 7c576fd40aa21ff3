// Settings, the list of keys and the question before a new game. Each is a modal dialog.
import { all, find, get, within } from "../page.js";

/** @param {Element} panel */
export function open(panel) {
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
  const steps = key === "Tab" && find("dialog[open]") || /^Arrow/.test(key) && find("#question");
  if (steps) {
    stepFocus("[open] :is(button, [type=checkbox], :checked)", shiftKey || /Left|Up/.test(key));
  } else if (key === "?" && !isTheBrowsers(event)) open(get("#keys"));
  else return;
  event.preventDefault();
});
