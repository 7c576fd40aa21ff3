// Loads the page again in its new language. It waits for a pause, or a key would be lost meanwhile.
import { find, get, main, preferences, site } from "../page.js";

const PAUSE_MS = 1000;
const spoken = preferences.language;

let timer = 0;

function reload() {
  if (Number(main.dataset.unsent) || !get("#unsaved").hidden) return putOff();
  // A form's answer can't be loaded again, so it leads where the plain Settings page would.
  if (find("[data-posted]")) {
    return location.assign(site.root + get("[name=back]").getAttribute("value")?.slice(1));
  }
  if (find("#settings[open]")) history.replaceState("settings", ""); // For dialogs.js.
  location.reload();
}

function putOff() {
  clearTimeout(timer);
  timer = setTimeout(reload, PAUSE_MS);
}

/** @param {string} [language] */
export function reloadInLanguage(language = spoken) {
  if (language === spoken) return;
  for (const input of ["keydown", "pointerdown"]) addEventListener(input, putOff, true);
  putOff();
}
