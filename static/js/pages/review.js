// A review or a puzzle. The server draws each step; the address and the slider follow it.
import "../main.js";
import { onChange } from "../board/changes.js";
import "../input/share.js";
import "../requests/polls.js";
import { find, gameData, main, within } from "../page.js";

const ADDRESS_MS = 400; // Safari refuses to change the address too often, so no `hx-replace-url`.

let timer = 0;

onChange(() => {
  const seek = /** @type {HTMLInputElement | null} */ (find("#seek:not(:active)"));
  if (seek) seek.value = String(gameData().step);
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", gameData().here), ADDRESS_MS);
});

// A button that was clicked would take the Space that is meant to play.
main.addEventListener("click", (event) => event.detail && within(event, "[data-jump]")?.blur());
