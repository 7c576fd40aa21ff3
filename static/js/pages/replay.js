// Stepping through a replay. The server draws each step; the latest one asked for wins.
import { drawTiles, fromDigits } from "../board/board.js";
import { exchange, link, swap } from "../game/link.js";
import { isTheBrowsers } from "../input/panels.js";
import { all, announce, find, get, main, phrase, within } from "../page.js";
import "./reading.js";
import "./share.js";

const PLAY_MS = 220;
const NOTE_STEP_MS = 400; // Safari refuses to change the address too often.

const address = String(get("#game").dataset.address);
const last = Number(get("#game").dataset.last);
const [board, autoplay] = [get("[data-board]"), get("#autoplay")];
const seek = /** @type {HTMLInputElement} */ (get("#seek"));
const moments = all(".moment").map((moment) => Number(moment.dataset.step));
const shown = () => Number(get("#game").dataset.step);

let wanted = shown();
let loading = false;
let playing = 0;
let noting = 0;

/** @type {Record<string, () => number>} */
const JUMPS = {
  first: () => 0,
  back: () => wanted - 1,
  on: () => wanted + 1,
  last: () => last,
  earlier: () => moments.filter((step) => step < wanted).pop() ?? wanted,
  later: () => moments.find((step) => step > wanted) ?? moments[0] ?? wanted,
};
/** @type {Record<string, string>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "on",
  End: "last",
  "[": "earlier",
  "]": "later",
  BracketLeft: "earlier",
  BracketRight: "later",
};

/** @param {Answer} answer */
function show(answer) {
  if (answer.outdated) return location.replace(`${address}?step=${wanted}`);
  const [from, slid] = [shown(), fromDigits(board.dataset.slid)];
  swap(answer);
  const values = String(board.dataset.board).split(" ").map(Number);
  const forward = shown() === from + 1 ? fromDigits(board.dataset.slid) : undefined;
  drawTiles(board, values, forward, shown() === from - 1 ? slid : undefined);
}

/** @param {number} step */
async function go(step) {
  wanted = Math.max(0, Math.min(step, last));
  seek.value = String(wanted);
  get("#mark a").setAttribute("href", `${address}?step=${wanted}`);
  if (loading) return;
  loading = true;
  while (shown() !== wanted || link.state !== "up") {
    const answer = await exchange("GET", address, [["step", String(wanted)]]);
    if (answer) show(answer);
    if (answer?.outdated) return;
  }
  loading = false;
  clearTimeout(noting);
  noting = setTimeout(noteStep, NOTE_STEP_MS);
  if (!playing) announce(`${get("#game").dataset.said} ${get(".strip p").textContent}`);
}

function noteStep() {
  history.replaceState(null, "", shown() === last ? address : `${address}?step=${shown()}`);
}

function stop() {
  clearInterval(playing);
  playing = 0;
  autoplay.textContent = phrase("play");
}

/** @param {number} step */
function jump(step) {
  stop();
  go(step);
}

function playOrPause() {
  if (playing) return stop();
  if (wanted === last) go(0);
  autoplay.textContent = phrase("pause");
  playing = setInterval(() => {
    if (wanted === last) stop();
    else if (!loading && !document.hidden) go(wanted + 1);
  }, PLAY_MS);
}

get(".seek button").hidden = true;
autoplay.addEventListener("click", playOrPause);
seek.addEventListener("input", () => jump(Number(seek.value)));

main.addEventListener("submit", (event) => {
  if (within(event, "[method=post]")) return;
  event.preventDefault();
  jump(JUMPS[String(event.submitter?.dataset.jump)]?.() ?? wanted);
});

main.addEventListener("click", (event) => {
  // A button that was clicked would take the Space that is meant to play.
  if (event.detail) within(event, "[data-jump]")?.blur();
  const moment = within(event, ".moment, .finding, .chart circle");
  if (!moment || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  jump(Number(moment.dataset.step));
  get(".stats").scrollIntoView({ block: "nearest" });
  board.scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  // Many layouts need AltGr or Option for a bracket.
  const isBracket = event.altKey && /^[[\]]$/.test(event.key) && !find("dialog[open]");
  if (isTheBrowsers(event) && !isBracket) return;
  const kind = KEYS[event.key] ?? KEYS[event.code];
  if (kind) jump(JUMPS[kind]());
  else if (event.key === " " && !within(event, "button")) playOrPause();
  else if (event.key === "Enter" && !within(event, "a, button")) get(".findings .primary").click();
  else return;
  event.preventDefault();
});
