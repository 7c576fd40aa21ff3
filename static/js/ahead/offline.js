// Caches a copy of the solo pages, and of a room's race, for the service worker to open.
import { chosenPreferences } from "../input/preferences.js";
import { absolute, all, gameData, site } from "../page.js";
import { kindOf } from "../requests/responses.js";
import { deleteCaches, PREFIX } from "../storage.js";

// The worker isn't bundled. This path leads to it from the bundle as well as from here.
const WORKER = new URL("../../js/ahead/service-worker.js", import.meta.url).pathname;
// The worker's address contains the release's fingerprint, so each release has a cache of its own.
const CACHE = `${PREFIX} ${WORKER}`;
const workers = navigator.serviceWorker;

/** @param {string} address */
async function fetchOwn(address) {
  const response = await fetch(address, { redirect: "manual" });
  if (kindOf(response) !== "game") throw new Error("That isn't the game's response.");
  return response;
}

/** The page goes in last, so it is never there without its files. @param {string} mode */
async function cachePage(mode) {
  const cache = await caches.open(CACHE);
  // The address names all that the page depends on, so any change brings a new copy.
  const query = { ...chosenPreferences(), locale: site.locale, off: site.modesOff.join() };
  if (mode.startsWith("room/")) Object.assign(query, { race: gameData().startsAt });
  const address = absolute(`${site.root}${mode}/offline?${new URLSearchParams(query)}`);
  if (await cache.match(address)) return;
  const fetched = await fetchOwn(address);
  // By this time, a race's clock knows how old the copy is.
  const html = (await fetched.text()).replace(/(<main [^>]*data-offline)/, `$1="${Date.now()}"`);
  const [response, page] = [
    new Response(html, fetched),
    new DOMParser().parseFromString(html, "text/html"),
  ];
  for (const each of all("link[rel=stylesheet], link[rel$=load], link[rel=icon], [src]", page)) {
    const file = each.getAttribute("src") ?? each.getAttribute("href") ?? "";
    // A proxy may have added a script of its own.
    if (!file.startsWith(`${site.root}static/`) || await cache.match(absolute(file))) continue;
    await cache.put(absolute(file), await fetchOwn(absolute(file)));
  }
  // In this order there is always a copy, even while another tab does the same.
  const older = await cache.keys(address, { ignoreSearch: true });
  await cache.put(address, response);
  for (const each of older) if (each.url !== address) await cache.delete(each);
}

/** @param {string} mode */
const copyOf = (mode) =>
  caches.match(absolute(`${site.root}${mode}/offline`), { ignoreSearch: true });

/**
 * Caches these modes' pages, and updates the other cached ones. Resolves to whether it could.
 * @param {string[]} wanted
 */
export async function cacheForOffline(wanted) {
  if (!workers) return true; // On plain HTTP there is no service worker, so nothing to try again.
  try {
    const pages = [...site.modes, ...site.modesOff, "ledger", "rules", "replay", "analyse"].join();
    const address = `${WORKER}?${new URLSearchParams({ home: site.home, pages })}`;
    for (const mode of site.soloModes) {
      if (wanted.includes(mode) || await copyOf(mode)) await cachePage(mode);
    }
    const race = gameData().seat && gameData().phase === "running" ? site.game : "";
    if (race) await cachePage(race);
    if (!await caches.has(CACHE)) return true;
    const cache = await caches.open(CACHE);
    for (const copy of await cache.keys()) {
      const name = new URL(copy.url).pathname.slice(site.root.length).replace(/\/offline$/, "");
      // A room's copy has the racers' names in it, so it lasts no longer than its race.
      const isOver = name.startsWith("room/") && name !== race;
      if (isOver || site.modesOff.includes(name)) await cache.delete(copy);
    }
    // Last, since Chromium keeps an older release's worker on for as long as files go through it.
    await workers.register(absolute(address), {
      scope: absolute(site.root),
      updateViaCache: "all",
    });
    await deleteCaches(CACHE);
    return true;
  } catch {
    // A lost link or a full disk: an open page still plays on.
    return false;
  }
}

/** The address of that page's offline copy, if it has one. @param {string} path */
export async function offlineAddress(path) {
  const mode = path.slice(site.root.length) || site.home;
  return workers?.controller && await copyOf(mode) && `${site.root}${mode}/offline`;
}
