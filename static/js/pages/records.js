// Records and the transfer pages. Erasing clears the browser's storage too.
import "../main.js";
import { tabs } from "../input/preferences.js";
import { all, find, main, site } from "../page.js";
import { deleteCaches, namesFrom, store, writeCookie } from "../storage.js";
import { showRecentGames } from "./records/recent_games.js";

async function erase() {
  const names = ["settings", "sender", "keep", ...namesFrom("room/"), ...namesFrom("played/")];
  for (const name of [...site.modes, ...site.modesOff, ...names]) store(name, null);
  writeCookie("open", "", 0);
  const registration = await navigator.serviceWorker?.getRegistration(location.origin + site.root);
  if (registration?.scope === location.origin + site.root) await registration.unregister();
  if (navigator.serviceWorker) await deleteCaches();
}

if ("erased" in main.dataset) erase();
if (find("[data-erased], [data-transferred], [data-recovered]")) tabs.postMessage("reload");
if (find(".records")) showRecentGames();

// The server writes dates in UTC; only the browser knows which day it was for the player.
for (const time of all("time")) {
  const when = new Date(String(time.getAttribute("datetime")));
  time.textContent = when.toLocaleDateString(site.locale, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}
