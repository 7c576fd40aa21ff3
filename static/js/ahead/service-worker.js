// Opens a solo page, or a room's race, when the server is out of reach. offline.js fills the cache.
// It stays away from every address but the game's pages and files: other apps may share the host.
const TIMEOUT_MS = 2500;
// For a page with no copy. A review may have to queue, as in game/web/pages/shared/pools.py.
const LONG_TIMEOUT_MS = 8000;
const REVIEW_TIMEOUT_MS = 32_000;

/** @typedef {{request: Request, respondWith(response: Promise<Response>): void}} Fetching */
const worker = /** @type {EventTarget & Record<string, any>} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const options = new URLSearchParams(location.search);
const pages = String(options.get("pages")).split(",");

/** @param {string} page */
const copyOf = (page) => caches.match(`${scope}${page}/offline`, { ignoreSearch: true });

/** @param {string} page @param {string} referrer */
async function fallback(page, referrer) {
  const copy = await copyOf(page);
  if (copy) return copy;
  for (const other of [referrer.slice(scope.length), ...pages]) {
    if (await copyOf(other)) return Response.redirect(`${scope}${other}#needs-server`);
  }
}

/** Repeats `kindOf` of requests/responses.js, because Firefox's workers can't import. */
const isOutage = (/** @type {Response} */ { type, status, headers }) =>
  headers.has("X-Game")
    ? status === 503 || status === 408
    : type !== "opaqueredirect" && status !== 401 && status !== 403;

/** @param {Request} request @param {string} page */
async function open(request, page) {
  const asking = new AbortController();
  // With any option, `fetch` names this worker as the referrer. It can't name another origin.
  const referrer = request.referrer.startsWith(`${location.origin}/`) ? request.referrer : "";
  const asked = fetch(request, { signal: asking.signal, referrer });
  /** @type {Response | undefined} */
  const response = await new Promise((resolve) => {
    asked.then(resolve, () => resolve(undefined));
    // A page that knows the connection to be down asks for the copy by name.
    const timeout = request.url.endsWith("/offline") ? 0 : TIMEOUT_MS;
    const longer = page === "replay" ? REVIEW_TIMEOUT_MS : LONG_TIMEOUT_MS;
    copyOf(page).then((copy) => setTimeout(resolve, copy ? timeout : longer));
  });
  if (response && !isOutage(response)) return response;
  const copy = await fallback(page, request.referrer);
  if (copy) asking.abort(); // A late page could deal a game over the one that is played by then.
  return copy ?? asked;
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = () => worker.clients.claim();
worker.onfetch = (/** @type {Fetching} */ event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  const address = origin + pathname; // Without the `name:password@` of a bookmark.
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  if (searchParams.has("direct")) return; // For signing in.
  const page = address.slice(scope.length).split("/")[0] || String(options.get("home"));
  if (request.mode === "navigate" && pages.includes(page)) event.respondWith(open(request, page));
  else if (request.mode === "navigate" && page === "room") {
    // Without a copy, the browser's own error page at least stays at the room's address.
    const room = address.slice(scope.length);
    event.respondWith(copyOf(room).then((copy) => copy ? open(request, room) : fetch(request)));
  } else if (page === "static") {
    event.respondWith(caches.match(address).then((file) => file ?? fetch(request)));
  }
};
