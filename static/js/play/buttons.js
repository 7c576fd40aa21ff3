// The page's plain forms, sent through the queue instead of by the browser.
import { main } from "../board/exchange.js";
import { move } from "./moves.js";
import { awaited, enqueue, inTurn, pivoting } from "./queue.js";

function press(button) {
  const [direction, player = 1] = button.value.split(":").reverse();
  inTurn(() => move(player - 1, direction));
}

main.addEventListener("submit", (event) => {
  const { submitter, target: form } = event;
  if (form.matches(".preferences") || submitter?.formMethod === "dialog") return;
  event.preventDefault();
  if (submitter?.name === "direction") return press(submitter);
  // Pressed again once the page has caught up, if it is still there. So a double tap spends one token.
  if (pivoting()) return inTurn(() => document.getElementById(submitter?.id)?.click());
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  // These are gone once they have worked, so a second press would only undo or contradict the first.
  if (submitter?.matches("#start, #rematch, #continue") && awaited(url)) return;
  const fields = [...new FormData(form, submitter)].filter(([name]) => name !== "turn");
  form.closest("dialog")?.close();
  enqueue({ url, fields, pivotal: url === main.dataset.show || form.id === "pick" });
});

// Browsers make no click of a tap while another finger is down, and may zoom on quick taps.
main.addEventListener("touchend", (event) => {
  const button = event.target.closest(".pad button");
  if (!button || !event.cancelable) return;
  event.preventDefault();
  for (const { target, clientX, clientY } of event.changedTouches) {
    if (target === button && document.elementFromPoint(clientX, clientY) === button) press(button);
  }
});
