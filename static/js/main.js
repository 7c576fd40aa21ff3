// What every page runs. htmx makes the requests; these modules add what attributes can't say.
import { ownPath, phrase, site } from "./page.js";
// @ts-types="./types.d.ts"
import "../vendor/htmx.js";
import { notify } from "./board/messages.js";
import "./input/accidents.js"; // First, so that no other module sees an accidental tap.
import "./input/keys.js";
import "./input/preferences.js";
import "./input/swipes.js";
import "./board/vibration.js";
// Only some pages need these three. Imported here, they are bundled into the one shared file.
import "./board/sparks.js";
import "./input/share.js";
import "./recent.js";

// htmx runs even where page.js refuses to, so the page has it ignore everything until now.
document.body.removeAttribute("hx-ignore");
htmx.process(document.body);

// A page restored by Back may show an old board, or old settings.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (site.game) {
  if (!navigator.cookieEnabled) notify(phrase("no-cookies"), true);
  if (location.hash === "#needs-server") notify(phrase("needs-server"));
  // A notice in the address has been shown; a reload shouldn't repeat it.
  history.replaceState(null, "", ownPath().replace(/\/offline$/, ""));
}
