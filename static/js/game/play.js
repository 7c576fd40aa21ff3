// A game page's one state. An input is drawn at once, and the server's answer settles it.
import { closePicker } from "../board/board.js";
import { askToStartOver, keepingFocus, openQuestion } from "../input/panels.js";
import { clearNotice, notify, showNotice } from "../board/notices.js";
import { all, announce, emit, find, get, main, on, phrase, site } from "../page.js";
import * as courier from "./courier.js";
import { link, swap } from "./link.js";
import { add, ANOTHER_GAME, empty, MOST_UNSENT, NEWS, reconcile, same } from "./outbox.js";
import { isWorthAsking, predict, sizeOf } from "./predictor.js";

const { mode, rules } = site;
const box = () => /** @type {Outbox} */ (courier.boxes[mode]);

/** What the player sees. @type {Game} */
export let drawn = JSON.parse(get("#game").dataset.state ?? "");
/** @type {GameScreen} */
let screen;

/** @param {Game} game @param {Move} [move] @param {string} [done] What to say of an action that isn't a move. */
function draw(game, move, done) {
  const before = drawn;
  drawn = game;
  let said = "";
  const result = keepingFocus(() => said = screen.draw(game, before, move));
  announce([done, said, result].filter(Boolean).join(" "));
}

/** Redraws, if the server or another tab has moved the game on. Returns whether it had to. */
export function catchUp() {
  const { shown } = box();
  if (!shown || same(shown, drawn)) return false;
  find("#question")?.remove();
  draw(shown);
  return true;
}

/** Makes this the tab in use. An input that was meant for an old board doesn't count. */
function admitInput() {
  courier.takeOver();
  const wasOld = catchUp();
  if (wasOld) {
    notify(phrase("stale"), true);
    refresh();
  } else clearNotice();
  return !wasOld;
}

/** @param {Input} input @param {() => void} [ifRefused] */
export function play(input, ifRefused) {
  if (!admitInput() || !screen.isOpen()) return;
  if (box().unsent.length >= MOST_UNSENT) return notify(phrase("full", { count: MOST_UNSENT }));
  const step = predict(rules, drawn, input);
  if (!step) return ifRefused?.();
  draw(step.game, step.move, step.move ? undefined : phrase(`done-${input.split(" ")[0]}`));
  courier.setErrand(null);
  courier.setBox(mode, add(box(), input, step));
  emit("played", step.move);
}

/** Of the size that is drawn, unless the fields name one. */
function newGame(fields = new URLSearchParams()) {
  const start = fields.get("head_start") ?? rules.headStarts[0];
  const size = fields.get("size") ?? sizeOf(drawn.positions[0]);
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return `new-game ${start} ${BigInt(high) << 32n | BigInt(low)} ${size}`;
}

/** @param {URLSearchParams} fields */
export function startOver(fields) {
  if (!admitInput()) return;
  if (!fields.has("confirm") && isWorthAsking(rules, drawn)) {
    return askToStartOver(fields, screen.cost?.(drawn));
  }
  if (drawn.phase) return ask("new-game", fields);
  play(newGame(fields));
  all(".stats, .board").forEach((each) => each.scrollIntoView({ block: "nearest" }));
}

/** Says so if it isn't. */
export function serverIsThere() {
  if (link.state !== "up") notify(phrase("needs-server"));
  return link.state === "up";
}

/** For what only the server can do. @param {string} action @param {URLSearchParams} fields */
export function ask(action, fields) {
  if (!admitInput() || !serverIsThere()) return;
  const held = action === "hint" ? undefined : [];
  courier.setErrand({ action, fields: [...fields], count: 0, held });
}

export function refresh() {
  if (!document.hidden) courier.takeOver();
  courier.setErrand(courier.errand ?? courier.REFRESH);
}

export const isHolding = () => Boolean(courier.errand?.held);

/** Interprets a key or tap, once any answer that decides its meaning is in. */
export function inOrder(/** @type {() => void} */ interpret) {
  if (courier.errand?.held) courier.errand.held.push(interpret);
  else interpret();
}

function tellLoss() {
  const { lost, ...rest } = box();
  if (!lost) return;
  notify(phrase(`lost-${lost.why}`, lost), true);
  courier.setBox(mode, rest);
}

/**
 * The answer's HTML is the last word, once the page isn't ahead of it.
 * @param {Answer} answer @param {Order} order @param {boolean} differed From what was drawn.
 */
function settle(answer, order, differed) {
  const isErrand = !order.count;
  drawn = box().shown ?? drawn;
  const result = keepingFocus(() => swap(answer));
  // The server asks about a game that the page didn't know of. Only a button's press deserves that.
  all("#game #question").forEach((each) => isErrand ? openQuestion(each) : each.remove());
  // A repeat can be called stale, though it was played. News was told when it was drawn.
  const code = String(answer.data.notice);
  const notice = (differed || code !== "stale" && !NEWS.includes(code)) &&
    get("#notice").textContent;
  const news = [answer.data.said, find("[data-hint], #choosing span")?.textContent, result];
  if (result || isErrand && order !== courier.REFRESH) announce(news.join(" ").trim());
  if (notice) notify(notice, ANOTHER_GAME.includes(code));
  showNotice();
  screen.swapped();
}

on("answer", ({ detail: { mode: answered, answer, order, wanted } }) => {
  if (answered !== mode) return;
  const { unsent } = box();
  const differed = catchUp();
  if (answer.data.notice === "gone") notify(String(answer.data.said), true);
  else if (!unsent.length && answer.outdated) return location.reload();
  else if (!unsent.length) settle(answer, order, differed);
  tellLoss();
  if (order.held && !wanted) keepingFocus(closePicker);
  else if (answer.status === 200) order.held?.forEach(inOrder);
});

on("link", () => {
  if (link.state === "up" || !courier.errand || courier.errand === courier.REFRESH) return;
  notify(phrase("needs-server"), true);
  courier.setErrand(courier.REFRESH); // It goes on asking, to learn when the server is back.
});

/** @param {GameScreen} chosen */
export function begin(chosen) {
  screen = chosen;
  const offline = "offline" in main.dataset;
  courier.beginDelivery(offline);
  let next = { ...box() ?? empty(rules, null), rules };
  // An answer that came while this page was loading is newer than the page.
  if (!offline && !(Number(next.answeredAt) > performance.timeOrigin)) {
    next = reconcile(next, drawn);
  }
  if (!next.shown) {
    const input = newGame();
    next = add(next, input, /** @type {Step} */ (predict(rules, null, input)));
  }
  courier.setBox(mode, next);
  if (next.shown && (offline || !same(next.shown, drawn))) {
    draw(next.shown);
    if (!next.unsent.length) refresh();
  }
  delete main.dataset.offline;
  tellLoss();
}
