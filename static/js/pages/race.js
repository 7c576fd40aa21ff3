// The race on one screen.
import { drawRace } from "../board/race.js";
import { find, main, within } from "../page.js";
import { startRacing } from "./racing.js";

// The forms that lead to a room are left to the browser.
main.addEventListener("submit", (event) => {
  if (within(event, "[data-plain]")) event.stopPropagation();
}, true);

// Start was pressed before the scripts had loaded. The page's own reload would come at "Go!".
if (find("head > [http-equiv=refresh]")) location.replace(location.pathname);

startRacing(drawRace);
