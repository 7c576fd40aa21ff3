// Stepping through a replay. The server draws each step; the latest one asked for wins.
import { exchange, game, main, pause } from "./board/exchange.js";
import { RECONNECTING, announce, notify } from "./board/notices.js";
import "./share.js";

const PLAY_MS = 220;
const RETRY_MS = 1000;
const NOTE_STEP_MS = 400; // Safari refuses to change the address too often.

const { address } = game().dataset;
const last = Number(game().dataset.last);
const autoplay = document.getElementById("autoplay");
const seek = document.getElementById("seek");
const moments = [...document.querySelectorAll(".moment")].map((link) => Number(link.dataset.step));
const shown = () => Number(game().dataset.step);

let wanted = shown();
let loading = false;
let playing = null;
let noting;

const JUMPS = {
  first: () => 0,
  back: () => wanted - 1,
  on: () => wanted + 1,
  last: () => last,
  earlier: () => moments.findLast((step) => step < wanted) ?? wanted,
  later: () => moments.find((step) => step > wanted) ?? moments[0] ?? wanted,
};
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "on",
  End: "last",
  BracketLeft: "earlier",
  BracketRight: "later",
};

async function go(step) {
  seek.value = wanted = Math.max(0, Math.min(step, last));
  if (loading) return;
  loading = true;
  while (shown() !== wanted) {
    const { swapped } = await exchange("GET", address, {
      fields: [["step", wanted]],
      timeout: 5000,
    });
    if (swapped) continue;
    notify(RECONNECTING);
    await pause(RETRY_MS);
  }
  loading = false;
  clearTimeout(noting);
  noting = setTimeout(noteStep, NOTE_STEP_MS);
  if (!playing) announce(`${game().dataset.said} ${game().querySelector(".strip p").textContent}`);
}

function noteStep() {
  history.replaceState(null, "", shown() === last ? address : `${address}?step=${shown()}`);
}

function stop() {
  clearInterval(playing);
  playing = null;
  autoplay.textContent = "Play";
}

function jump(step) {
  stop();
  go(step);
}

function playOrPause() {
  if (playing) return stop();
  if (wanted === last) go(0);
  autoplay.textContent = "Pause";
  playing = setInterval(() => {
    if (wanted === last) stop();
    else if (!loading && !document.hidden) go(wanted + 1);
  }, PLAY_MS);
}

autoplay.hidden = false;
seek.nextElementSibling.hidden = true;
autoplay.addEventListener("click", playOrPause);
seek.addEventListener("input", () => jump(Number(seek.value)));

main.addEventListener("submit", (event) => {
  event.preventDefault();
  jump(JUMPS[event.submitter?.dataset.jump]?.() ?? wanted);
});

main.addEventListener("click", (event) => {
  const moment = event.target.closest(".moment, .chart circle");
  if (!moment || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  jump(Number(moment.dataset.step));
  main.querySelector(".viewer").scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.target.closest("input:not(#seek)") || document.querySelector(":popover-open")) return;
  if (event.code in KEYS) jump(JUMPS[KEYS[event.code]]());
  else if (event.key === "?") document.getElementById("keys").showPopover();
  else if (event.code === "Space" && !event.target.closest("button")) playOrPause();
  else return;
  event.preventDefault();
});
