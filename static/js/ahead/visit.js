// Arriving on a page, sharing the browser with other tabs, and leaving, with no input lost.
import { onChange } from "../board/changes.js";
import { notify, showBanner } from "../board/messages.js";
import { showPreferences } from "../input/preferences.js";
import { find, gameData, get, linkOf, main, phrase, preferences, set, site } from "../page.js";
import { abortPost, probe } from "../requests/connection.js";
import { cancelPresses } from "../requests/queue.js";
import { load, namesFrom, PREFIX, readCookie, store, unstored, writeCookie } from "../storage.js";
import { setBests } from "./bests.js";
import { cacheForOffline, offlineAddress } from "./offline.js";
import { abandoned, restoring } from "./outbox.js";
import { begin, newGame, redrawIfStale } from "./play.js";
import { isSender, reread, save, setOutbox, state, takeOver } from "./state.js";
import { askForBoard, delivered, hurry, sync, troubleOf, waiting } from "./sync.js";

const isOffline = "offline" in main.dataset;

export function arrive() {
  // The offline copies follow a change of Keep only later.
  if (!isOffline) store("keep", preferences.keep);
  // Whoever only reads a review gets no cookie.
  if (!isOffline && !waiting() && (site.game || readCookie("bests"))) {
    setBests(String(get("[name=bests]").getAttribute("content")));
  }
  showPreferences(state.settings);
  if (site.game || waiting()) {
    takeOver();
    forgetEndedGames();
  }
  if (site.game) begin();
  document.documentElement.classList.remove("behind");
  save();
  sync();
  // Records and a transfer link should include the games that are still on their way.
  if (find(".records, .transfer") && waiting()) {
    delivered().then(() => waiting() || location.reload());
  }

  addEventListener("load", () => cacheForOffline([site.game]));
  if (find(".room")) cacheEachRace();
  addEventListener("storage", followOtherTab);
  addEventListener("online", () => hurry());
  addEventListener("offline", askForBoard);
  addEventListener("beforeunload", warnOfLoss);
  document.addEventListener("visibilitychange", () => document.hidden ? save() : comeBack());
  document.addEventListener("click", followLink);
}

/** A room's copy is made when its race begins, and deleted when it ends. */
function cacheEachRace() {
  let phase = gameData().phase;
  onChange(() => {
    if (gameData().phase !== phase) cacheForOffline([]);
    phase = gameData().phase;
  });
}

/** With Keep off, games end when the browser closes. A room's input goes when another is entered. */
function forgetEndedGames() {
  // This cookie ends when the browser closes, so its absence shows that the browser did.
  for (const [name, box] of Object.entries(readCookie("open") ? {} : state.outboxes)) {
    if (box) setOutbox(name, afterClosing(box));
  }
  writeCookie("open", "1");
  for (const name of find(".room") ? namesFrom("room/") : []) {
    if (name !== site.game) store(name, null);
  }
}

/** The outbox after a restart. The last choice of Keep may be unsent. @param {Outbox} box */
function afterClosing(box) {
  const wasKept = (load("keep") ?? preferences.keep) === "yes";
  const isToKeep = state.settings.keep ? state.settings.keep === "yes" : wasKept;
  if (isToKeep) return wasKept ? box : restoring(box);
  if (!wasKept && !box.unsent.length && !box.lost) return null;
  // Unsent input is still delivered, since it may finish the game. Then the game is ended.
  return abandoned(box.unsent.length ? restoring(box) : box, newGame);
}

function comeBack() {
  if (site.game || waiting()) takeOver();
  if (site.game && redrawIfStale()) askForBoard();
  hurry();
}

/** @param {StorageEvent} event */
function followOtherTab({ key }) {
  if (!key?.startsWith(PREFIX) || isSender()) return;
  // The other tab gets the responses now. This one asks for the board when it is next in use.
  if (site.game && main.dataset.unsent !== "0") state.needsBoard = true;
  abortPost();
  cancelPresses();
  state.failures = {};
  showBanner({ trouble: null });
  reread();
  sync();
  // If the sending tab closes, the first of the other tabs to notice takes over.
  setTimeout(() => {
    if (load("sender") !== "" || !waiting()) return;
    takeOver();
    sync();
  }, 100 + 500 * Math.random());
}

/** @param {BeforeUnloadEvent} event */
function warnOfLoss(event) {
  save();
  // Without a service worker, a racer who is cut off couldn't load the race again.
  const isStranded = find("[data-cut-off] .racing") && !navigator.serviceWorker?.controller;
  if (!isStranded && !(unstored.size && waiting())) return;
  event.preventDefault();
  event.returnValue = true; // Older browsers go by this.
}

/** A link waits for the moves under way, and doesn't leave the game for a page that can't open. */
async function followLink(/** @type {MouseEvent} */ event) {
  const link = linkOf(event);
  // Signing in must not leave a page that has the only copy of the input.
  if (link?.matches("#unsaved a")) return set(link, "target", unstored.size > 0 && "_blank");
  if (!site.game || !link) return;
  event.preventDefault();
  takeOver();
  sync();
  await delivered();
  const isDown = troubleOf();
  const copy = isDown && await offlineAddress(link.pathname);
  const canOpen = link.getAttribute("href") !== "#" && (copy || !isDown || await probe());
  if (canOpen) location.assign(copy || link.href);
  else notify(phrase("needs-server"));
}
