// Presses that wait for the server. `hx-sync` keeps them in order; this module gives each the
// latest `turn`, and drops those that were meant for a board that never came.
import { clearNotice, notify, showBanner } from "../board/messages.js";
import {
  absolute,
  find,
  linkOf,
  main,
  onHtmx,
  ownBoards,
  phrase,
  swallowClicks,
  within,
} from "../page.js";
import { oneAtATime, post } from "./connection.js";
import { ANOTHER_GAME, sortResponse } from "./responses.js";

/** POSTs that htmx has yet to finish. @type {Set<Context>} */
const pending = new Set();
/** Input that waits for those POSTs, since their responses decide what it means. @type {(() => void)[]} */
const held = [];
/** Links that were followed meanwhile. @type {HTMLElement[]} */
const leaving = [];
/** What `data-unsent` adds up, by the layer that has the input. @type {Record<string, number>} */
const unsent = {};

/** @param {Context} ctx */
const isPost = ({ request }) => request.method === "POST";

/** @param {Context} ctx */
const isMove = ({ request }) => request.action.endsWith("/move");

/** What presses wait for besides each other. ahead/extension.js replaces these. */
export const waits = {
  isCoachBehind: () => false,
  /** Resolves once earlier moves are delivered, or to the failure that prevents it. */
  forUnsentInput: () => Promise.resolve(/** @type {SortedResponse | null} */ (null)),
};

/** Whether a response is due that may bring other controls, as a token's brings its tiles. */
export const isHolding = () =>
  waits.isCoachBehind() ||
  [...pending].some(({ request, sourceEvent }) =>
    sourceEvent.type === "click" && !/\/(move|hint|settings)$/.test(request.action)
  );

/** Runs a key's or tap's handler now, or after the response that decides what it means. */
export function inOrder(/** @type {() => void} */ interpret) {
  if (!isHolding()) return interpret();
  held.push(interpret);
  main.toggleAttribute("data-held", true);
}

export const hasHeldInput = () => held.length > 0;

export const hasPendingHtmxMoves = () => [...pending].some(isMove);

/** @param {string} holder @param {number} count */
export function countUnsent(holder, count) {
  unsent[holder] = count;
  main.dataset.unsent = String(Object.values(unsent).reduce((sum, each) => sum + each));
}

/** Drops the input that was meant to follow a press that didn't count. Returns how many. */
export function dropWaiting() {
  const moves = [...pending].filter((ctx) => isMove(ctx) && !ctx.sorted);
  pending.clear();
  return moves.length + held.splice(0).length;
}

export function releaseHeld() {
  if (find("dialog[open]")) held.length = 0;
  while (held.length && !isHolding()) held.shift()?.();
  main.toggleAttribute("data-held", held.length > 0);
}

/** Stops waiting for the presses on the game, though one that has left may still count. */
export function cancelPresses() {
  for (const { request } of pending) if (!request.action.endsWith("/settings")) request.abort();
}

/** @param {Context} ctx @param {SortedResponse} response */
function fail({ sourceElement }, response) {
  if (sourceElement.matches("#poll, #verdict")) return; // Nobody pressed anything.
  dropWaiting();
  if (response.kind === "sign-in") showBanner({ trouble: response });
  notify(response.problem || phrase("needs-server"));
}

/** In place of `fetch`, for htmx's POSTs. @type {NonNullable<Context["fetch"]>} */
const sendPress = (url, { body, signal }) =>
  new Promise((resolve, reject) => {
    let isFinished = false;
    const isWanted = () => !isFinished && !signal.aborted;
    const finish = ({ raw, text } = sortResponse()) => {
      isFinished = true;
      resolve(raw.status ? new Response(text || null, raw) : raw);
    };
    const send = async () => {
      // htmx read the form at the press, and the responses since then have changed the turn.
      body.set("turn", ownBoards()[0]?.dataset.turn ?? "");
      if (isWanted()) finish(await post(url, body, { isWanted, onOverdue: finish }));
    };
    signal.addEventListener("abort", () => reject(signal.reason));
    waits.forUnsentInput().then((failure) => failure ? finish(failure) : oneAtATime(send));
  });

onHtmx("htmx:config:request", (ctx) => {
  ctx.request.redirect = "manual"; // A redirect would be a proxy's, to its sign-in page.
  if (/click|input/.test(ctx.sourceEvent.type)) clearNotice();
  if (!isPost(ctx)) return;
  ctx.fetch = sendPress;
  countUnsent("htmx", pending.add(ctx).size);
});

onHtmx("htmx:before:request", (ctx, event) => {
  if (isPost(ctx) && (!pending.has(ctx) || ctx.request.signal.aborted)) event.preventDefault();
  ctx.request.action = absolute(ctx.request.action);
});

onHtmx("htmx:after:request", (ctx, event) => {
  const response = ctx.sorted = sortResponse(ctx.response.raw, ctx.text);
  if (response.kind !== "game") {
    fail(ctx, response);
    return event.preventDefault();
  }
  showBanner({ trouble: null });
  if (pending.size > 1) delete ctx.hx.refresh; // After an upgrade, the last press reloads.
  if (ANOTHER_GAME.includes(String(response.game.notice))) dropWaiting();
  if (response.game.notice !== "gone") return;
  event.preventDefault(); // Cookies don't work, so the board that was just dealt isn't shown.
  notify(String(response.game.said), true);
});

onHtmx("htmx:error", (ctx) => {
  if (ctx) fail(ctx, sortResponse());
});

onHtmx("htmx:finally:request", (ctx) => {
  pending.delete(ctx);
  // A button that a swap has removed no longer inherits `hx-sync`, and would stall the queue.
  for (const each of pending) {
    if (!each.sourceElement.isConnected) each.sourceElement = document.body;
  }
  releaseHeld();
  countUnsent("htmx", pending.size);
  if (!pending.size) leaving.splice(0).pop()?.click();
});

swallowClicks((event) => {
  const button = isHolding() && within(event, "#game button");
  const link = pending.size && linkOf(event);
  if (link) leaving.push(link);
  // `data-once` is for a button whose double tap would do it twice, as with an elf.
  const isSecondTap = [...pending].some(({ sourceElement }) =>
    sourceElement === button && "once" in sourceElement.dataset
  );
  if (button && !isSecondTap) inOrder(() => button.isConnected && button.click());
  return button || link;
});
