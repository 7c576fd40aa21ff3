// The ledger shows games that were finished offline, and erasing clears the browser's storage.
import { mark } from "../board/notices.js";
import { waiting } from "../game/courier.js";
import { markOpen, store } from "../game/storage.js";
import { forget } from "../game/stored_names.js";
import { tabs } from "../input/preferences.js";
import { all, chosenPreferences, find, main, on, site } from "../page.js";
import { deleteCaches } from "./offline.js";
import "./reading.js";
import { showRecentGames } from "./recent.js";

async function eraseOffline() {
  const registration = await navigator.serviceWorker?.getRegistration(site.root);
  if (registration?.scope === location.origin + site.root) await registration.unregister();
  if (navigator.serviceWorker) await deleteCaches();
}

if ("erased" in main.dataset) {
  mark.hidden = true;
  for (const name of [...site.modes, "settings", "sender"]) store(name, null);
  forget("room/");
  forget("played/");
  markOpen(false);
  eraseOffline();
} else if (waiting()) on("waiting", () => waiting() || location.reload());
if (find("[data-erased], [data-transferred]")) tabs.postMessage(chosenPreferences());

showRecentGames();

const { lang } = document.documentElement;
// The server writes dates in UTC; only the browser knows which day it was for the player.
for (const time of all("time")) {
  const when = new Date(String(time.getAttribute("datetime")));
  time.textContent = when.toLocaleDateString(lang === "en" ? "en-GB" : lang, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}
