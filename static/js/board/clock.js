// The race clock. The server says how long is left; the page only counts that down.
import { all, announce, find, gameData, get, onHtmx, phrase, write } from "../page.js";
import { sound } from "./sound.js";

const HURRY_MS = 10_000;

/** Its times are on the page's own steady clock. */
const clock = { startsAt: 0, endsAt: 0, phase: gameData().phase, count: 0, nextTick: 0 };

/** Sets the clock by the server's HTML. @param {number} toldAt */
function followServer(toldAt) {
  const startsAt = toldAt + Number(gameData().startsIn);
  const endsAt = startsAt + Number(gameData().timeLeft);
  // Every answer is late by its own delay, so the earliest end is the truest.
  const isNew = clock.endsAt < toldAt || endsAt > clock.endsAt + 1000;
  if (isNew || endsAt < clock.endsAt) Object.assign(clock, { startsAt, endsAt });
  tick();
}

function tick() {
  const [now, game] = [performance.now(), gameData()];
  clearTimeout(clock.nextTick);
  if (game.phase === "countdown") countDown(clock.startsAt - now);
  if (game.phase === "running") run(Math.min(clock.endsAt - now, clock.endsAt - clock.startsAt));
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

/** @param {number} left */
function run(left) {
  const [seconds, face] = [Math.max(Math.ceil(left / 1000), 0), get("#clock b")];
  write(face, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  face.classList.toggle("hurry", left < HURRY_MS);
  // Past 0:00 it asks for the result, less and less often.
  clock.nextTick = setTimeout(tick, seconds ? left % 1000 + 1 : Math.min(1000 - left, 15_000));
  if (seconds) return;
  gameData().timeLeft = "0";
  find("#question")?.remove();
  write(find(".state"), phrase("race-awaited"));
  ring();
}

/** The clock's `hx-trigger` then asks the server how the race stands. */
const ring = () => find("#clock") && htmx.trigger(get("#clock"), "ring");

onHtmx("htmx:after:swap", ({ swap }) => swap === "none" || followServer(performance.now()));

// The page's clock may have slept with the device.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && /countdown|running/.test(String(clock.phase))) ring();
});

// On a slow link, this script comes well after the page that told the time.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
followServer(arrival?.responseStart || performance.now());
