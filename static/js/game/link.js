// One request at a time through htmx, and what the requests show of the link to the server.
// @ts-types="../htmx.d.ts"
import htmx from "../../vendor/htmx.js";
import { emit, get, main, on, pause, site } from "../page.js";

const RETRY_MS = 1000;
const PROBE_MS = 4000;
const PATIENCE_MS = 2500;
const TIMEOUT_MS = 20_000;

/** `problem` is the server's own word on why it can't help. */
export const link = { state: "up", problem: "" };

let request = new AbortController();
let patience = PATIENCE_MS;
let failures = 0;

/** @param {"up" | "down" | "signed-out"} state */
function setLink(state, problem = "") {
  if (link.state === state && link.problem === problem) return;
  Object.assign(link, { state, problem });
  emit("link");
}

export function hangUp() {
  request.abort("hung up");
  setLink("up");
}

export async function probe() {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), PROBE_MS);
  // Through the cache, one would wait for another.
  const asked = fetch(`${site.root}healthz`, {
    signal: limit.signal,
    redirect: "manual",
    cache: "no-store",
  });
  return await asked.then(({ status }) => status < 500, () => false);
}

/** An overdue request is lost, and not just slow, once a later one has overtaken it. */
async function watch(/** @type {AbortController} */ watched) {
  await pause(patience);
  while (!watched.signal.aborted) {
    probe().then((answered) => answered && watched.abort("overtaken"));
    await pause(RETRY_MS);
    if (!watched.signal.aborted && link.state === "up") setLink("down");
  }
}

// htmx hands on the options of `ajax` as `ctx`. `call` and `receive` are ours.
on("htmx:config:request", ({ detail: { ctx } }) => Object.assign(ctx.request, ctx.call));
on("htmx:after:request", (event) => {
  event.preventDefault(); // The caller swaps, if the answer isn't behind the page by then.
  event.detail.ctx.receive(event.detail.ctx.response.raw, event.detail.ctx.text);
});

/**
 * The game's answer or, after a pause before the next try, null.
 * @param {string} method @param {string} url @param {string[][]} fields
 * @param {number[]} final Statuses that count as an answer without a board.
 * @returns {Promise<Answer | null>}
 */
export async function exchange(method, url, fields, final = []) {
  const own = request = new AbortController();
  const began = performance.now();
  const body = new URLSearchParams(fields);
  const abort = () => own.abort();
  let [response, html] = [Response.error(), ""];
  watch(own);
  await htmx.ajax(method, url, {
    source: main,
    call: { body, signal: own.signal, abort, redirect: "manual", timeout: TIMEOUT_MS },
    receive: (/** @type {[Response, string]} */ ...received) => [response, html] = received,
  });
  if (own.signal.reason === "hung up") return null;
  own.abort();

  const { status, headers, type } = response;
  const holder = document.createElement("template");
  // Anything else is somebody else's page, such as a proxy's error.
  if (/^<\w+ id="(game|problem)"/.test(html)) holder.innerHTML = html;
  const root = /** @type {HTMLElement | null} */ (holder.content.firstChild);
  if (root?.id === "game" || final.includes(status)) {
    [failures, patience] = [0, Math.max(PATIENCE_MS, 1.5 * (performance.now() - began))];
    setLink("up");
    return { status, html, data: root?.dataset ?? {}, outdated: headers.has("HX-Refresh") };
  }
  if (type === "opaqueredirect" || status === 401) setLink("signed-out");
  else if (failures) setLink("down", root?.textContent);
  // Being overtaken may only mean that the server is slow at this, so the next try has longer.
  patience = own.signal.reason === "overtaken" ? Math.max(2 * patience, PATIENCE_MS) : RETRY_MS;
  // The first failure is tried again at once, unnoticed.
  if (failures++ && own.signal.reason !== "overtaken") await pause(RETRY_MS);
  return null;
}

/** Morphs an answer into the page, before this returns. @param {{html: string}} answer */
export function swap({ html }) {
  htmx.swap({ text: html, target: get("#game"), swap: "outerMorph", sourceElement: main });
}
