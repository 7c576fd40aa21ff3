// Loads the page again in its new language. It waits for a pause, or a key would be lost meanwhile.
import { waiting } from "../game/courier.js";
import { link } from "../game/link.js";
import { find, get, site } from "../page.js";

const PAUSE_MS = 1000;

let timer = 0;

function reload() {
  if (waiting() || link.state !== "up") return putOff();
  // A form's answer can't be loaded again, so it leads where the plain Settings page would.
  if (find("[data-posted]")) {
    return location.assign(site.root + get("[name=back]").getAttribute("value")?.slice(1));
  }
  if (find("#settings[open]")) history.replaceState("settings", ""); // For panels.js.
  location.reload();
}

function putOff() {
  clearTimeout(timer);
  timer = setTimeout(reload, PAUSE_MS);
}

for (const input of ["keydown", "pointerdown"]) addEventListener(input, putOff, true);
putOff();
