// One request to the server, and telling a lost one from a slow one.
import { absolute, find, pause, site } from "../page.js";
import { answerOf, kindOf, retryMs } from "../requests/answers.js";

const PATIENCE_MS = 2500;
const NOTICED_MS = 1000;
const PROBE_MS = 4000;
const TIMEOUT_MS = 20_000;

export async function probe() {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), PROBE_MS);
  // Through the cache, one would wait for another.
  const asked = fetch(absolute(`${site.root}healthz`), {
    signal: limit.signal,
    redirect: "manual",
    cache: "no-store",
  });
  return await asked.then((response) => kindOf(response) !== "outage", () => false);
}

/**
 * An overdue request is lost, and not just slow, once a later one has overtaken it.
 * @param {AbortController} request @param {number} lastTookMs @param {() => void} onOverdue
 */
async function watch(request, lastTookMs, onOverdue) {
  await pause(Math.max(PATIENCE_MS, 1.5 * lastTookMs));
  for (let probes = 0; !request.signal.aborted; probes++) {
    probe().then((answered) => answered && request.abort());
    // Against the clock, every second counts.
    await pause(find("#clock") ? NOTICED_MS : Math.max(NOTICED_MS, retryMs(probes)));
    if (!request.signal.aborted && !probes) onOverdue();
  }
}

/**
 * @param {string} url @param {URLSearchParams} body @param {AbortController} request
 * @param {{lastTookMs: number, onOverdue: () => void}} patience
 */
export async function post(url, body, request, { lastTookMs, onOverdue }) {
  const headers = {
    "HX-Request": "true",
    "HX-Current-URL": location.href,
    ...JSON.parse(String(document.body.getAttribute("hx-headers:inherited"))),
  };
  const timeout = setTimeout(() => request.abort(), TIMEOUT_MS);
  watch(request, lastTookMs, onOverdue);
  try {
    const options = { method: "POST", body, headers, signal: request.signal };
    const response = await fetch(absolute(url), { ...options, redirect: "manual" });
    return answerOf(response, await response.text());
  } catch {
    return answerOf(Response.error());
  } finally {
    clearTimeout(timeout);
    request.abort();
  }
}
