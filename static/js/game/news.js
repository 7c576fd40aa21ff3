// Asking a room what is new. It has requests of its own, so that a move never waits for one.
// @ts-types="../htmx.d.ts"
import htmx from "../../vendor/htmx.js";
import { told } from "../board/clock.js";
import { emit, find, get } from "../page.js";
import "./link.js";

const PAUSE_MS = 350;
const LONG_PAUSE_MS = 2000;
const TIMEOUT_MS = 6000;

// A television can be told to wait for race after race.
const stays = new URLSearchParams(location.search).has("stay");

let asking = false;
let next = 0;
/** The latest version of the room that the page shows. */
let seen = -1;

// Behind some proxies, the server learns the player's address only from a script's request.
export const hasWrongLink = () =>
  find("#invite")?.dataset.link?.startsWith(`${location.origin}/`) === false;

/** Asks once, and then goes on while the page is in view and the race isn't over. */
export async function askForNews() {
  if (asking) return;
  asking = true;
  clearTimeout(next);
  let [response, html] = [Response.error(), ""];
  await htmx.ajax("GET", `${told().address}?seen=${seen}${stays ? "&stay" : ""}`, {
    source: get("#live"),
    call: { redirect: "manual", timeout: TIMEOUT_MS },
    receive: (/** @type {[Response, string]} */ ...received) => [response, html] = received,
  });
  asking = false;
  const holder = document.createElement("template");
  if (/^<\w+ id="(game|problem)"/.test(html)) holder.innerHTML = html;
  const root = /** @type {HTMLElement | null} */ (holder.content.firstChild);
  if (root && response.status === 404) return location.reload(); // The room has closed.
  if (root?.id === "game") emit("news", { root, outdated: response.headers.has("HX-Refresh") });
  else if (response.status !== 204) {
    seen = -1;
    emit("no-news");
  }
  askSoon();
}

function askSoon() {
  const isOver = told().phase === "over";
  clearTimeout(next);
  if (document.hidden || isOver && !stays) return;
  next = setTimeout(askForNews, isOver ? LONG_PAUSE_MS : PAUSE_MS);
}

/** The page now shows this version of the room. @param {string | undefined} version */
export function noteSeen(version) {
  const wasIdle = seen < 0 || told().phase !== "running";
  seen = Math.max(seen, Number(version));
  if (wasIdle && !asking) askSoon();
}

// A phone that wakes on an old podium looks once whether the others have gone on.
document.addEventListener("visibilitychange", () => document.hidden ? askSoon() : askForNews());
