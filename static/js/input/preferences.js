// A setting takes effect at once, in every tab, and reaches the server with the moves.
import { changeSettings, settings } from "../game/courier.js";
import { PREFIX } from "../game/storage.js";
import { all, emit, on, preferences, set, within } from "../page.js";

export const tabs = new BroadcastChannel(PREFIX);
const spoken = preferences.language;

/** @param {Record<string, string>} chosen */
function show(chosen) {
  for (const [name, value] of Object.entries(chosen)) {
    preferences[name] = value;
    for (const control of /** @type {HTMLInputElement[]} */ (all(`[name=${name}]`))) {
      if (control.matches("[role=switch]")) {
        set(control, "aria-checked", String(value === "yes"));
        control.value = value === "yes" ? "no" : "yes";
      } else if (control.matches("select")) control.value = value;
      else control.checked = control.value === value;
    }
  }
  emit("preferred", chosen);
}

/** @param {Record<string, string>} chosen */
function prefer(chosen) {
  show(chosen);
  changeSettings(chosen);
  if (!chosen.language) tabs.postMessage(chosen);
}

/** Once the server has it, since only the server can word the page anew. @param {string} [language] */
const speak = (language = spoken) => language !== spoken && import("./language.js");

on("settings-sent", ({ detail: { language } }) => {
  if (language) tabs.postMessage({ language });
  speak(language);
});

tabs.onmessage = (/** @type {MessageEvent} */ { data }) => {
  show(data);
  speak(data.language);
};

document.addEventListener("change", (event) => {
  if (!within(event, ".settings")) return;
  const { name, checked, value } = /** @type {HTMLInputElement} */ (event.target);
  prefer({ [name]: checked === false ? "no" : value });
});

document.addEventListener("click", (event) => {
  const button = /** @type {HTMLButtonElement} */ (within(event, "[role=switch], #offer button"));
  if (!button) return;
  event.preventDefault();
  prefer({ [button.name]: button.value });
});

show(settings);

/** Phones close a game that was opened from the home screen unasked. */
export function keepAtHome() {
  // An icon that was made before the manifest named the home screen doesn't tell the server.
  const undecided = preferences.keep === "no" && preferences.declined === "no" && !settings.keep;
  if (undecided && matchMedia("(display-mode: standalone)").matches) prefer({ keep: "yes" });
}
