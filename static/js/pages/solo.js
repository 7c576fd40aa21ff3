// A one-player game.
import "../main.js";
import { onChange } from "../board/changes.js";
import "../board/crowning.js";
import "../board/milestone.js";
import { notify } from "../board/messages.js";
import { gameData, onHtmx, phrase } from "../page.js";
import { saveIfFinished } from "../recent.js";

const saveRecent = () => saveIfFinished(gameData());
onHtmx("htmx:after:swap", saveRecent);
saveRecent();

// Another tab may start a practice game by another mode's rules, which this page has no styles for.
const { practises } = gameData();
onChange(() => gameData().practises === practises || location.replace("?replaced"));
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.name.endsWith("?replaced")) notify(phrase("stale"));
