// Keeping a copy of the solo pages for the service worker to open.
import { PREFIX, store } from "../game/storage.js";
import { all, chosenPreferences, find, get, main, on, preferences, site } from "../page.js";

const WORKER = new URL("../service-worker.js", import.meta.url);
// The worker's address holds the release's fingerprint, so each release has a cache of its own.
const CACHE = `${PREFIX} ${WORKER.pathname}`;
const workers = navigator.serviceWorker;

/** @param {string} [spared] */
export async function deleteCaches(spared) {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${PREFIX} `) && name !== spared) await caches.delete(name);
  }
}

// A newcomer's page holds no move, best or notice, so it needn't be fetched a second time.
const blank = !/[1-9]/.test(find("#game")?.dataset.bests ?? "1") &&
  find('#game:not([data-notice]) [data-moves="0"]') &&
  /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {HTMLElement} page */
function asOfflinePage(page) {
  get("main", page).dataset.offline = "";
  page.removeAttribute("class");
  delete get("#game", page).dataset.bests;
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": site.policy };
  return new Response(`<!doctype html>${page.outerHTML}`, { headers });
}

/** A redirect would be a proxy's, to its sign-in page. @param {string} address */
const direct = (address) => new Request(address, { redirect: "error" });

/** The page goes in last, so it is never there without its files. @param {string} mode */
async function keepPage(mode) {
  const cache = await caches.open(CACHE);
  const chosen = JSON.stringify(preferences);
  const address = `${site.root}${mode}/offline?${new URLSearchParams(chosenPreferences())}`;
  if (await cache.match(address)) return;
  const inHand = blank && mode === site.mode && JSON.stringify(blank.dataset) === chosen;
  const response = inHand ? asOfflinePage(blank) : await fetch(direct(address));
  const page = new DOMParser().parseFromString(await response.clone().text(), "text/html");
  if (!find("[data-offline]", page)) throw new Error("A proxy answered.");
  for (const each of all("link[rel=stylesheet], link[rel$=load], link[rel=icon], [src]", page)) {
    const file = each.getAttribute("src") ?? each.getAttribute("href") ?? "";
    if (!await cache.match(file)) await cache.add(direct(file));
  }
  await cache.delete(address, { ignoreSearch: true });
  await cache.put(address, response);
}

/** @param {string} mode */
const copyOf = (mode) => caches.match(`${site.root}${mode}/offline`, { ignoreSearch: true });

/** Keeps these modes' pages, and brings those that are kept up to date. @param {string[]} wanted */
export async function keepOffline(wanted) {
  try {
    const pages = [...site.modes, "ledger", "rules", "replay"].join();
    const address = `${WORKER}?${new URLSearchParams({ home: site.home, pages })}`;
    for (const mode of site.soloModes) {
      if (!wanted.includes(mode) && !await copyOf(mode)) continue;
      await workers.register(address, { scope: site.root, updateViaCache: "all" });
      await keepPage(mode);
    }
    await deleteCaches(CACHE);
  } catch {
    // Plain HTTP, a private window or a lost link: an open page still plays on.
  }
}

/** Where that page opens with no server, if it does. @param {string} path */
export async function offlineAddress(path) {
  const mode = path.slice(site.root.length) || site.home;
  return workers?.controller && await copyOf(mode) && `${site.root}${mode}/offline`;
}

// Any page may follow a change of the preferences. Keep can't wait until the copies have it too.
if (!("offline" in main.dataset)) store("keep", "erased" in main.dataset ? null : preferences.keep);
on("settings-sent", () => keepOffline(site.mode ? site.soloModes : []));
addEventListener("load", () => "erased" in main.dataset || keepOffline([site.mode]));
