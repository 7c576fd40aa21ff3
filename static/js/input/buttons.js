// Every key, swipe and button ends up here. The page's plain forms are taken over.
import { boards, closePicker, showBlocked } from "../board/board.js";
import { keepingFocus } from "./panels.js";
import { notify } from "../board/notices.js";
import { ask, drawn, inOrder, isHolding, play, serverIsThere, startOver } from "../game/play.js";
import { status, stock } from "../game/predictor.js";
import { find, main, phrase, site } from "../page.js";

/** @param {number} racer @param {string} direction */
export function move(racer, direction) {
  // While a token waits for its tile, a finger that slips on one must not play a move.
  if (find("#picker")) return;
  const input = boards().length > 1 ? `${racer + 1}:${direction}` : direction;
  play(input, () => showBlocked(racer, direction));
}

/** @param {Element} button */
export function press(button) {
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
  event.preventDefault();
  if (!button || button.hasAttribute("inert")) return;
  if (button.name === "direction") return press(button);
  form.closest("dialog")?.close();
  if (button.name !== "do") return;
  // Pressed again after the answer, if it is still there.
  if (isHolding()) return inOrder(() => document.getElementById(button.id)?.click());
  const [action, query] = button.value.split("?");
  const fields = new URLSearchParams(query);
  for (const [name, value] of new FormData(form)) {
    if (/^(head_start|size)/.test(name)) fields.append(name, String(value));
  }
  act(action, fields, button);
});
