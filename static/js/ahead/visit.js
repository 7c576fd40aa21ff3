// Arriving on a page, sharing the browser with other tabs, and leaving, with no input lost.
import { notify, showBanner } from "../board/messages.js";
import { showPreferences } from "../input/preferences.js";
import { find, get, linkOf, main, pause, phrase, preferences, set, site } from "../page.js";
import { load, namesFrom, PREFIX, readCookie, store, unstored, writeCookie } from "../storage.js";
import { setBests } from "./bests.js";
import { probe } from "./connection.js";
import { keepOffline, offlineAddress } from "./offline.js";
import { abandoned, orphaned, restoring } from "./outbox.js";
import { begin, newGame, showOutbox } from "./play.js";
import { isSender, reread, save, setOutbox, state, takeOver } from "./state.js";
import { hurry, isBusy, sync, troubleOf, waiting } from "./sync.js";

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
  // Records and a transfer link are to hold what is still on its way.
  if (find(".records, .transfer") && waiting()) {
    delivered().then(() => waiting() || location.reload());
  }

  addEventListener("load", () => keepOffline([site.game]));
  addEventListener("storage", followOtherTab);
  addEventListener("online", () => hurry());
  addEventListener("offline", refresh);
  addEventListener("beforeunload", warnOfLoss);
  document.addEventListener("visibilitychange", () => document.hidden ? save() : comeBack());
  document.addEventListener("click", followLink);
}

/** Games that aren't kept end when the browser closes, and a room's when another is entered. */
function forgetEndedGames() {
  // This cookie holds nothing. It ends when the browser closes, as those games' cookies do.
  for (const [name, box] of Object.entries(readCookie("open") ? {} : state.outboxes)) {
    if (box) setOutbox(name, afterClosing(box));
  }
  writeCookie("open", "1");
  for (const name of find(".room") ? namesFrom("room/") : []) {
    if (name !== site.game) store(name, null);
  }
}

/** The server may not have heard of the player's last choice of Keep. @param {Outbox} box */
function afterClosing(box) {
  const wasKept = (load("keep") ?? preferences.keep) === "yes";
  const isToKeep = state.settings.keep ? state.settings.keep === "yes" : wasKept;
  if (isToKeep) return wasKept ? box : restoring(box);
  if (wasKept) return abandoned(box, newGame);
  if (!box.unsent.length && !box.lost) return null;
  // A race's moves, and those that version 1.1 stored, are left for the server to judge.
  const isOurs = isOffline || !box.confirmed || box.confirmed.copy;
  return isOurs ? abandoned(orphaned(box), newGame) : box;
}

/** Resolves once nothing is left to send, or the server is out of reach. */
async function delivered() {
  while (isBusy()) await pause(20);
}

function refresh() {
  state.needsBoard = Boolean(site.game);
  sync();
}

function comeBack() {
  if (site.game || waiting()) takeOver();
  if (site.game && showOutbox()) refresh();
  hurry();
}

/** @param {StorageEvent} event */
function followOtherTab({ key }) {
  if (!key?.startsWith(PREFIX) || isSender()) return;
  // The other tab has the answers now. This one asks for the board when it is next in use.
  if (site.game && (waiting() || state.request)) state.needsBoard = true;
  state.sending?.abort();
  state.request?.cancel();
  state.failures = {};
  showBanner({ trouble: null });
  reread();
  sync();
  // Of the tabs that are left when the sender closes, whichever is first.
  setTimeout(() => {
    if (load("sender") !== "" || !waiting()) return;
    takeOver();
    sync();
  }, 100 + 500 * Math.random());
}

/** @param {BeforeUnloadEvent} event */
function warnOfLoss(event) {
  save();
  if (!unstored.size || !waiting()) return;
  event.preventDefault();
  event.returnValue = true; // Older browsers go by this.
}

/** A link waits for the moves under way, and doesn't leave the game for a page that can't open. */
async function followLink(/** @type {MouseEvent} */ event) {
  const link = linkOf(event);
  // Signing in must not leave a page that alone holds the input.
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
