// Settings take effect at once, and reach the server with the moves.
import { changeSettings, settings } from "../game/courier.js";
import { all, find, main, on, phrase, preferences, set } from "../page.js";

const MILESTONE_MS = 1500;
const OFFER_MOVES = 40;

const offer = find("#offer");

/** @param {string} name @param {string} value */
function show(name, value) {
  preferences[name] = value;
  for (const each of all(`:is(.preferences, .switch) [name=${name}]`)) {
    const control = /** @type {HTMLInputElement} */ (each);
    if (control.matches("[role=switch]")) {
      set(control, "aria-checked", String(value === "yes"));
      control.value = value === "yes" ? "no" : "yes";
    } else control.checked = control.value === value;
  }
}

/** @param {string} name @param {string} value */
function prefer(name, value) {
  show(name, value);
  changeSettings({ [name]: value });
  if (!offer || name !== "keep" && name !== "offered") return;
  if (offer.contains(document.activeElement)) main.focus({ preventScroll: true });
  offer.hidden = true;
}

export function showUnsentSettings() {
  for (const [name, value] of Object.entries(settings)) show(name, value);
}

for (const form of all(".preferences")) {
  form.addEventListener("change", ({ target }) => {
    const { name, checked, value } = /** @type {HTMLInputElement} */ (target);
    prefer(name, checked ? value : "no");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (button?.name) prefer(button.name, button.value);
    form.parentElement?.popover && form.parentElement.hidePopover();
  });
}

// While a panel is open, Tab stays out of the game behind it.
for (const panel of all("[popover]")) {
  panel.addEventListener("beforetoggle", ({ newState }) => main.inert = newState === "open");
}

on("offer", () => {
  if (!offer || preferences.keep === "yes") return;
  // They share a place, and a new treasure's name comes first.
  setTimeout(() => offer.hidden = false, find(".strip .news") ? MILESTONE_MS : 0);
  find("#live")?.append(` ${phrase("offer")}`);
  let ignored = 0;
  on("played", () => {
    const seen = !offer.hidden && offer.offsetParent && ++ignored > OFFER_MOVES;
    if (seen && !offer.matches(":focus-within")) offer.hidden = true;
  });
});
