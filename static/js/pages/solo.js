// A one-player game.
import "../main.js";
import { onChange } from "../board/changes.js";
import { notify } from "../board/messages.js";
import { find, gameData, onHtmx, phrase } from "../page.js";
import { saveIfFinished } from "../recent.js";

const saveRecent = () => saveIfFinished(gameData());
onHtmx("htmx:after:swap", saveRecent);
saveRecent();

// The instructions speak of the Crown as still to come, so they go when the game ends.
onChange(({ ended }) => ended && find(".festive .how")?.remove());

// Another tab may start a practice game by another mode's rules, which this page has no styles for.
const { practises } = gameData();
onChange(() => gameData().practises === practises || location.replace("?replaced"));
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.name.endsWith("?replaced")) notify(phrase("stale"));
