// The race clock. The server says how long is left; the page only counts that down.
import { all, announce, emit, get, phrase, write } from "../page.js";

const TICK_MS = 100;
const HURRY_MS = 10_000;

// On a slow link, this script comes well after the page that told the time.
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let pageToldAt = navigation?.responseStart;
// On the page's own steady clock.
let startsAt = 0;
let endsAt = 0;
let awaitsResult = false;
/** @type {string | undefined} */
let called;
let nextTick = 0;
let counted = 0;

export const told = () => get("#game").dataset;
export const ticking = () => told().phase === "countdown" || told().phase === "running";

/** Sets the clock by the server's HTML, which has just been put in. */
export function followServer() {
  const start = (pageToldAt || performance.now()) + Number(told().startsIn);
  const end = start + Number(told().timeLeft);
  // Every answer is late by its own delay, so the earliest end is the truest.
  if (awaitsResult || end < endsAt || end > endsAt + 1000) [startsAt, endsAt] = [start, end];
  [pageToldAt, awaitsResult] = [0, false];
  tick();
}

export function isRunning() {
  tick();
  return told().phase === "running" && performance.now() < endsAt;
}

function tick() {
  const now = performance.now();
  if (told().phase === "countdown") countDown(Math.ceil((startsAt - now) / 1000));
  if (told().phase === "running") runClock(Math.min(Math.max(endsAt - now, 0), endsAt - startsAt));
  if (called && called !== told().phase && ticking()) {
    announce(phrase(told().phase === "running" ? "race-go" : "race-countdown"));
    scrollTo(0, 0); // The head starts are chosen far below where the boards will be.
  }
  called = told().phase;
  clearTimeout(nextTick);
  if (ticking() && !awaitsResult) nextTick = setTimeout(tick, TICK_MS);
}

/** @param {number} seconds */
function countDown(seconds) {
  if (seconds > 0 && seconds !== counted) emit("count");
  counted = seconds;
  all(".count").forEach((count) => write(count, seconds > 0 ? String(seconds) : ""));
  if (seconds > 0) return;
  Object.assign(told(), { phase: "running", startsIn: 0 });
  emit("go");
}

/** @param {number} left */
function runClock(left) {
  const [seconds, clock] = [Math.ceil(left / 1000), get("#clock b")];
  write(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  clock.classList.toggle("hurry", left < HURRY_MS);
  if (left || awaitsResult) return;
  awaitsResult = true;
  emit("time-up");
}
