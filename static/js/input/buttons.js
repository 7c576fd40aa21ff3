// Every key, swipe and button ends up here. The page's plain forms are taken over.
import { boards, closePicker, showBlocked } from "../board/board.js";
import { keepingFocus } from "../board/focus.js";
import { notify } from "../board/notices.js";
import { ask, drawn, inOrder, isHolding, play, serverIsThere, startOver } from "../game/play.js";
import { status, stock } from "../game/predictor.js";
import { find, main, phrase, site, within } from "../page.js";

/** @param {number} racer @param {string} direction */
export function move(racer, direction) {
  // While a token waits for its tile, a finger that slips on one must not play a move.
  if (find("#picker")) return;
  const input = boards().length > 1 ? `${racer + 1}:${direction}` : direction;
  play(input, () => showBlocked(racer, direction));
}

/** @param {Element} button */
function press(button) {
  const [direction, player = 1] = String(button.getAttribute("value")).split(":").reverse();
  inOrder(() => move(Number(player) - 1, direction));
}

function refuseUndo() {
  if (!stock(site.rules, drawn, "undo")) notify(phrase("none-left"));
  else if (status(site.rules, drawn.positions[0]) === "won") notify(phrase("game-over"));
  else notify(phrase("nothing-to-undo"));
}

/** @param {string} action @param {URLSearchParams} fields @param {HTMLElement} button */
function act(action, fields, button) {
  if (button.id === "cancel") keepingFocus(closePicker);
  else if (action === "new-game") startOver(fields);
  else if (action === "hint" || action === "show") ask(action, fields);
  else if (!button.closest("#tokens, #picker") || serverIsThere()) {
    play([action, ...fields.getAll("cell")].join(" "), action === "undo" ? refuseUndo : undefined);
  }
}

main.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (form.matches(".preferences") || button?.formMethod === "dialog") return;
  event.preventDefault();
  if (!button || button.hasAttribute("inert")) return;
  if (button.name === "direction") return press(button);
  // Pressed again after the answer, if it is still there. So a double tap spends one token.
  if (isHolding()) return inOrder(() => document.getElementById(button.id)?.click());
  const fields = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  fields.delete("turn");
  if (button.name) fields.append(button.name, button.value);
  form.closest("dialog")?.close();
  const address = button.getAttribute("formaction") ?? form.action;
  act(address.slice(address.lastIndexOf("/") + 1), fields, button);
});

// Browsers make no click of a tap while another finger is down, and may zoom on quick taps.
main.addEventListener("touchend", (event) => {
  const button = within(event, ".pad button");
  if (!button || !event.cancelable) return;
  event.preventDefault();
  for (const { target, clientX, clientY } of event.changedTouches) {
    if (target === button && document.elementFromPoint(clientX, clientY) === button) press(button);
  }
});
