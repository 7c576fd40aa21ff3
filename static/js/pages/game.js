// What every game page does: take input, and arrive and leave without losing any.
import { openQuestion } from "../input/panels.js";
import { notify } from "../board/notices.js";
import { errand, takeOver, waiting } from "../game/courier.js";
import { link, probe } from "../game/link.js";
import { begin, catchUp, refresh } from "../game/play.js";
import "../input/keys.js";
import { keepAtHome } from "../input/preferences.js";
import "../input/swipes.js";
import { all, find, get, main, on, pause, phrase, site, within } from "../page.js";
import { keepOffline, offlineAddress } from "./offline.js";
import "./site.js";

/** @param {GameScreen} screen */
export function start(screen) {
  screen.swapped();
  if (!("offline" in main.dataset)) keepAtHome();
  begin(screen);
  all("#question").forEach(openQuestion);
  if (!navigator.cookieEnabled) notify(phrase("no-cookies"));
  if (location.hash === "#needs-server") notify(phrase("needs-server"));
  // A notice in the address has been shown; a reload shouldn't repeat it.
  history.replaceState(null, "", location.pathname.replace(/\/offline$/, ""));
  document.documentElement.classList.remove("behind");
}

// Most visits never see the offer, so its module is fetched when it is made.
/** @param {DOMStringMap} told */
const makeOffer = (told) =>
  told.notice === "offer" && find("#offer") && import("../input/offer.js");
on("answer", ({ detail }) => makeOffer(detail.answer.data));
makeOffer(get("#game").dataset);

// A visit keeps its own page. The other modes' follow once it has been played.
let allKept = false;
on("answer", () => {
  if (!allKept) keepOffline(site.soloModes);
  allKept = true;
});
on("link", () => allKept = false);

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  takeOver();
  if (catchUp()) refresh();
});
addEventListener("offline", refresh);

// A link waits for the moves under way, and doesn't leave the game for a page that can't open.
document.addEventListener("click", async (event) => {
  const anchor = /** @type {HTMLAnchorElement | null} */ (within(event, "a[href]:not(#mark a)"));
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!anchor || modified || event.defaultPrevented) return;
  event.preventDefault();
  takeOver();
  while ((errand || waiting()) && link.state === "up") await pause(20);
  const written = anchor.getAttribute("href") !== "#";
  const copy = link.state !== "up" && await offlineAddress(anchor.pathname);
  if (written && (copy || link.state === "up" || await probe())) {
    location.assign(copy || anchor.href);
  } else notify(phrase("needs-server"));
});
