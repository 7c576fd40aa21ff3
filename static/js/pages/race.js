// The race clock. The server says how long is left; the page only counts that down.
import { clearNotice } from "../board/notices.js";
import { drawRace } from "../board/race.js";
import "../board/sparkle.js";
import { drawn, refresh } from "../game/play.js";
import { all, announce, find, get, on, phrase, set, within, write } from "../page.js";
import { start } from "./game.js";

const TICK_MS = 100;
const HURRY_MS = 10_000;
const QUIET_MS = 800;

// On a slow link, this script comes well after the page that told the time.
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let pageToldAt = navigation?.responseStart;
// On the page's own steady clock.
let startsAt = 0;
let endsAt = 0;
let askedForResult = false;
/** @type {string | undefined} */
let called;
let lockedUntil = 0;
let nextTick = 0;

const told = () => get("#game").dataset;
const ticking = () => told().phase === "countdown" || told().phase === "running";

function followServer() {
  const start = (pageToldAt || performance.now()) + Number(told().startsIn);
  const end = start + Number(told().timeLeft);
  // Every answer is late by its own delay, so the earliest end is the truest.
  if (askedForResult || end < endsAt || end > endsAt + 1000) [startsAt, endsAt] = [start, end];
  [pageToldAt, askedForResult] = [0, false];
  tick();
}

function tick() {
  const now = performance.now();
  if (told().phase === "countdown") countDown(Math.ceil((startsAt - now) / 1000));
  if (told().phase === "running") runClock(Math.min(Math.max(endsAt - now, 0), endsAt - startsAt));
  all("#rematch").forEach((rematch) => set(rematch, "inert", now < lockedUntil && ""));
  if (called && called !== told().phase && ticking()) {
    announce(phrase(told().phase === "running" ? "race-go" : "race-countdown"));
    scrollTo(0, 0); // The head starts of a rematch are chosen far below the boards.
  }
  called = told().phase;
  clearTimeout(nextTick);
  if (ticking() && !askedForResult || now < lockedUntil) nextTick = setTimeout(tick, TICK_MS);
}

/** @param {number} seconds */
function countDown(seconds) {
  all(".count").forEach((count) => write(count, seconds > 0 ? String(seconds) : ""));
  if (seconds > 0) return;
  Object.assign(told(), { phase: "running", startsIn: 0 });
  drawRace(drawn, drawn);
  refresh();
}

/** @param {number} left */
function runClock(left) {
  const [seconds, clock] = [Math.ceil(left / 1000), get("#clock b")];
  write(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  clock.classList.toggle("hurry", left < HURRY_MS);
  if (left || askedForResult) return;
  askedForResult = true;
  find("#question")?.remove();
  clearNotice();
  write(find(".state"), phrase("race-awaited"));
  refresh();
}

// Rematch wakes only once the players have stopped hammering.
function lockRematch() {
  lockedUntil = performance.now() + QUIET_MS;
  tick();
}

const locked = () => performance.now() < lockedUntil;
on("ended", lockRematch);
// Tab, and a touch away from the boards, are a player reaching for it.
addEventListener(
  "keydown",
  ({ key }) => locked() && key !== "Tab" && key !== "Shift" && lockRematch(),
);
addEventListener("touchstart", (event) => locked() && within(event, ".racer") && lockRematch());
// The page's clock may have slept with the device.
document.addEventListener("visibilitychange", () => !document.hidden && ticking() && refresh());

// Start was pressed before the scripts had loaded. The page's own reload would come at "Go!".
if (find("head > [http-equiv=refresh]")) location.replace(location.pathname);

start({
  draw: drawRace,
  swapped: followServer,
  isOpen() {
    tick();
    return told().phase === "running" && drawn.phase !== "over" && performance.now() < endsAt;
  },
});
