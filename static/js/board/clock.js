// The race clock. The server says how long is left; the page only counts that down.
import {
  all,
  announce,
  element,
  find,
  gameData,
  get,
  main,
  onHtmx,
  pageClock,
  phrase,
  swallowClicks,
  within,
  write,
} from "../page.js";
import { sound } from "./sound.js";

const HURRY_MS = 10_000;
// For this long past 0:00 a room may be waiting for this page's moves.
const EAGER_MS = 12_000;

/** The times are those of `performance.now()`. */
const clock = {
  startsAt: 0,
  endsAt: 0,
  phase: gameData().phase,
  count: 0,
  nextTick: 0,
  race: "",
  drift: 0,
};

/** Sets the clock by the server's HTML. @param {number} receivedAt */
function followServer(receivedAt) {
  const startsAt = receivedAt + Number(gameData().startsIn);
  const endsAt = startsAt + Number(gameData().timeLeft);
  // Every response arrives a little late, so the earliest end that any gives is the most accurate.
  const race = String(gameData().startsAt);
  const isNew = race !== clock.race ||
    gameData().phase === "countdown" && clock.startsAt < receivedAt;
  if (isNew || endsAt < clock.endsAt) Object.assign(clock, { startsAt, endsAt, race });
  tick(true);
}

function tick(isFresh = false) {
  const [now, game] = [performance.now(), gameData()];
  clearTimeout(clock.nextTick);
  if (game.phase === "countdown") countDown(clock.startsAt - now);
  if (game.phase === "running") {
    run(Math.min(clock.endsAt - now, clock.endsAt - clock.startsAt), isFresh);
  }
  if (game.phase !== clock.phase && (game.phase === "countdown" || game.phase === "running")) {
    announce(phrase(game.phase === "running" ? "race-go" : "race-countdown"));
    if (game.phase === "running") sound([8, 10], { pace: 0 });
    scrollTo(0, 0); // The head starts are chosen far below where the boards will be.
  }
  clock.phase = game.phase;
}

/** @param {number} left */
function countDown(left) {
  const count = Math.ceil(left / 1000);
  if (count > 0 && count !== clock.count) sound([3]);
  clock.count = count;
  all(".count").forEach((each) => write(each, count > 0 ? String(count) : ""));
  if (count > 0) return clock.nextTick = setTimeout(tick, left % 1000 + 1);
  Object.assign(gameData(), { phase: "running", startsIn: 0 });
  ring();
}

/** @param {number} left @param {boolean} isFresh The server has only just responded. */
function run(left, isFresh) {
  const [seconds, face] = [Math.max(Math.ceil(left / 1000), 0), get("#clock b")];
  write(face, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  face.classList.toggle("hurry", left <= HURRY_MS);
  if (left <= HURRY_MS && seconds !== clock.count) countLastSecond(seconds);
  clock.count = seconds;
  if (seconds) return clock.nextTick = setTimeout(tick, left % 1000 + 1);
  if (gameData().timeLeft !== "0") write(find(".state"), phrase("race-awaited"));
  gameData().timeLeft = "0";
  find("#question")?.remove();
  clock.nextTick = setTimeout(tick, isFresh ? 200 : -left < EAGER_MS ? 1000 : 15_000);
  if (!isFresh) ring();
}

/** Each number is a new element, so that its animation plays once. @param {number} seconds */
function countLastSecond(seconds) {
  const shown = element("b", {});
  shown.textContent = seconds ? String(seconds) : "";
  find("#last-ten")?.replaceChildren(shown);
  if (seconds) sound([seconds > 3 ? 3 : 8], { seconds: 0.15 });
}

/** The clock's `hx-trigger` then asks the server how the race stands. */
const ring = () => find("#clock") && htmx.trigger(get("#clock"), "ring");

onHtmx("htmx:after:swap", ({ swap }) => swap === "none" || followServer(performance.now()));

// A move counts however late it arrives, so none may be made after 0:00.
swallowClicks((event) => performance.now() >= clock.endsAt && within(event, ".pad"));
onHtmx("htmx:config:request", ({ request }) => {
  if (request.method === "POST") request.body.set("clock", pageClock());
});

// `performance.now()` may stop while the device sleeps, and `Date.now()` shows for how long.
document.addEventListener("visibilitychange", () => {
  const before = clock.drift;
  clock.drift = Date.now() - performance.now();
  if (document.hidden || !/countdown|running/.test(String(clock.phase))) return;
  const slept = before && Math.max(clock.drift - before, 0);
  Object.assign(clock, { startsAt: clock.startsAt - slept, endsAt: clock.endsAt - slept });
  tick();
  ring();
});

// On a slow link, this script comes well after the page that told the time.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// An offline copy told the time when it was cached.
const age = main.dataset.offline ? Date.now() - Number(main.dataset.offline) : 0;
followServer((arrival?.responseStart || performance.now()) - age);
