// Keeping a copy of the solo pages for the service worker to open.
import { PREFIX } from "../game/storage.js";
import { all, find, get, preferences, site } from "../page.js";

const WORKER = new URL("../service-worker.js", import.meta.url);
// The worker's address holds the release's fingerprint, so each release has a cache of its own.
const CACHE = `${PREFIX} ${WORKER.pathname}`;
const workers = navigator.serviceWorker;

/** @param {string} [spared] */
async function deleteCaches(spared) {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${PREFIX} `) && name !== spared) await caches.delete(name);
  }
}

// A newcomer's page holds no game, best or notice, so it needn't be fetched a second time.
const blank = find('[data-bests="[0,0]"]:not([data-notice]) [data-moves="0"]') &&
  /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {HTMLElement} page */
function asOfflinePage(page) {
  get("main", page).dataset.offline = "";
  delete get("#game", page).dataset.bests;
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": site.policy };
  return new Response(`<!doctype html>${page.outerHTML}`, { headers });
}

/** The page goes in last, so it is never there without its files. @param {string} mode */
async function keepPage(mode) {
  const cache = await caches.open(CACHE);
  const chosen = JSON.stringify(preferences);
  const { look: _, ...query } = JSON.parse(chosen);
  const address = `${site.root}${mode}/offline?${new URLSearchParams(query)}`;
  if (await cache.match(address)) return;
  const inHand = blank && mode === site.mode && JSON.stringify(blank.dataset) === chosen;
  const response = inHand ? asOfflinePage(blank) : await fetch(address);
  const page = new DOMParser().parseFromString(await response.clone().text(), "text/html");
  if (!find("[data-offline]", page)) return; // A proxy's page.
  for (const each of all("link[rel=stylesheet], link[rel$=load], link[rel=icon], [src]", page)) {
    const file = each.getAttribute("src") ?? each.getAttribute("href") ?? "";
    if (!await cache.match(file)) await cache.add(file);
  }
  await cache.delete(address, { ignoreSearch: true });
  await cache.put(address, response);
  await deleteCaches(CACHE);
}

/** @param {string[]} modes */
export async function keepOffline(modes) {
  try {
    const pages = [...site.modes, "ledger", "rules", "replay"].join();
    const address = `${WORKER}?${new URLSearchParams({ home: site.home, pages })}`;
    await workers.register(address, { scope: site.root, updateViaCache: "all" });
    for (const mode of modes) await keepPage(mode);
  } catch {
    // Plain HTTP, a private window or a lost link: an open page still plays on.
  }
}

/** @param {string} path */
export const opensOffline = async (path) =>
  Boolean(workers?.controller && await caches.match(`${path}/offline`, { ignoreSearch: true }));

export async function eraseOffline() {
  const registration = await workers?.getRegistration(site.root);
  if (registration?.scope === location.origin + site.root) await registration.unregister();
  if (workers) await deleteCaches();
}
