// The race clock. The server says how long is left; the page only counts that down.
import { game, main } from "./board/exchange.js";
import { announce } from "./board/notices.js";
import { enqueue } from "./play/queue.js";

const TICK_MS = 100;
const HURRY_MS = 10000;
const QUIET_MS = 800;
const CALLS = { countdown: "Get ready.", running: "Go!" };

let phase;
let deadline; // Of this phase, on the page's own steady clock.
let asked = false;
let unlock;

const ticking = () => phase === "countdown" || phase === "running";

function refresh() {
  asked = true;
  enqueue({ url: main.dataset.show, fields: [], passive: true });
}

function followServer(toldAt) {
  const told = game().dataset;
  const due = toldAt + Number(told.phase === "countdown" ? told.startsIn : told.timeLeft);
  // Every answer is late by its own delay, so the earliest deadline is the truest.
  const same = phase === told.phase && !asked && Math.abs(due - deadline) < 1000;
  deadline = same ? Math.min(due, deadline) : due;
  if (phase && phase !== told.phase && told.phase in CALLS) announce(CALLS[told.phase]);
  [phase, asked] = [told.phase, false];
  tick();
}

function tick() {
  if (!ticking()) return;
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  if (phase === "countdown") {
    for (const count of document.querySelectorAll(".count"))
      write(count, seconds ? `${seconds}` : "");
    if (!left) write(document.querySelector(".state"), CALLS.running);
    game().dataset.startsIn = Math.ceil(left);
  } else {
    const clock = document.querySelector("#clock b");
    write(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    clock.classList.toggle("hurry", left < HURRY_MS);
  }
  // The start can wait for a question to be answered; the end can't.
  const asking = phase === "countdown" && document.querySelector("#question[open]");
  if (!left && !asked && !asking) refresh();
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Rematch wakes only once the players have stopped hammering.
function lockRematch() {
  const rematch = document.getElementById("rematch");
  clearTimeout(unlock);
  rematch?.setAttribute("inert", "");
  unlock = setTimeout(() => {
    unlock = null;
    rematch?.removeAttribute("inert");
  }, QUIET_MS);
}

main.addEventListener("swapped", ({ detail }) => {
  followServer(performance.now());
  if (detail.ended || unlock) lockRematch();
});
// Tab, and a touch away from the boards, are a player reaching for it.
addEventListener("keydown", ({ key }) => unlock && !["Tab", "Shift"].includes(key) && lockRematch());
addEventListener("touchstart", ({ target }) => unlock && target.closest(".racer") && lockRematch());
// The page's clock may have slept with the device.
document.addEventListener("visibilitychange", () => !document.hidden && ticking() && refresh());
setInterval(tick, TICK_MS);
// On a slow link, this script comes well after the page that told the time.
followServer(performance.getEntriesByType("navigation")[0]?.responseStart || performance.now());
