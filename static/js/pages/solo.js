// A one-player game.
import "../main.js";
import { onChange } from "../board/changes.js";
import { notify } from "../board/messages.js";
import { all, find, gameData, main, onHtmx, phrase, preferences, set } from "../page.js";
import { keepIfFinished } from "../recent.js";

const OFFER_MOVES = 40;
// The offer shares its place with these, which come first.
const OTHER_NEWS = "#result, [data-hint], #choosing, .strip .opening, .notice:not(:empty)";

let offerEndsAt = 0;

/** The one offer to keep games on this device. */
function drawOffer() {
  const [offer, moves] = [find("#offer"), Number(find("[data-moves]")?.dataset.moves)];
  if (!offer) return;
  if (gameData().notice === "offer" && !offerEndsAt && preferences.keep !== "yes") {
    offerEndsAt = moves + OFFER_MOVES;
    find("#live")?.append(` ${phrase("offer")}`);
  }
  const isHidden = moves >= offerEndsAt || find(OTHER_NEWS);
  if (isHidden && find("#offer :focus")) main.focus({ preventScroll: true });
  if (offerEndsAt && moves >= offerEndsAt) offer.remove();
  else set(offer, "hidden", Boolean(isHidden) && "");
}
onChange(drawOffer);
drawOffer();

function keepRecent() {
  const isKept = keepIfFinished(gameData());
  all("#review-kept").forEach((promise) => promise.hidden = !isKept);
}
onHtmx("htmx:after:swap", keepRecent);
keepRecent();

// It speaks of the Crown as still to come.
onChange(({ ended }) => ended && find(".festive .how")?.remove());

// Another tab may start a practice game by another mode's rules, which this page has no styles for.
const { practises } = gameData();
onChange(() => gameData().practises === practises || location.replace("?replaced"));
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.name.endsWith("?replaced")) notify(phrase("stale"));
