// Settings take effect at once. They share a cookie with the records, so they wait in the queue.
import { main } from "../board/exchange.js";
import { enqueue } from "./queue.js";

function prefer(form, name, value) {
  document.documentElement.dataset[name] = value;
  for (const control of document.querySelectorAll(
    `.preferences [name=${name}], .switch [name=${name}]`,
  )) {
    if (control.matches("[role=switch]")) {
      control.setAttribute("aria-checked", value === "yes");
      control.value = value === "yes" ? "no" : "yes";
    } else control.checked = control.value === value;
  }
  if (name === "keep" || name === "offered") withdrawOffer();
  const input = { url: form.getAttribute("action"), fields: [[name, value]], passive: true };
  enqueue(input);
  // Keep rewrites every game's cookie, and the largest don't all fit in one answer.
  if (name === "keep") enqueue(input);
}

function withdrawOffer() {
  const offer = document.getElementById("offer");
  if (offer?.contains(document.activeElement)) main.focus({ preventScroll: true });
  offer?.setAttribute("hidden", "");
}

for (const form of document.querySelectorAll(".preferences")) {
  form.addEventListener("change", ({ target }) =>
    prefer(form, target.name, target.checked ? target.value : "no"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter?.name) prefer(form, event.submitter.name, event.submitter.value);
    form.closest("[popover]")?.hidePopover();
  });
}

// While a panel is open, Tab stays out of the game behind it.
for (const panel of document.querySelectorAll("[popover]")) {
  panel.addEventListener("beforetoggle", ({ newState }) => (main.inert = newState === "open"));
}
