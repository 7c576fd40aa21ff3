// A one-player game.
import "./game.js";
import { onChange } from "../board/changes.js";
import { notify } from "../board/notice.js";
import "../input/offer.js";
import { all, find, gameData, onHtmx, phrase } from "../page.js";
import { keepIfFinished } from "../recent.js";

function keepRecent() {
  const isKept = keepIfFinished(gameData());
  all("#recorded span").forEach((promise) => promise.hidden = !isKept);
}
onHtmx("htmx:after:swap", keepRecent);
keepRecent();

onChange(({ pressed, ended }) => {
  if (ended) find(".festive .how")?.remove(); // It speaks of the Crown as still to come.
  // A size may be chosen far below the board.
  if (!pressed || !find("[data-moves='0']")) return;
  all(".stats, .board").forEach((each) => each.scrollIntoView({ block: "nearest" }));
});

// Another tab may start a practice game by another mode's rules, which this page has no styles for.
const { practises } = gameData();
onChange(() => gameData().practises === practises || location.replace("?replaced"));
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.name.endsWith("?replaced")) notify(phrase("stale"), true);
