// Makes the one offer to keep games on this device.
import { find, get, main, on, phrase, preferences } from "../page.js";

const MILESTONE_MS = 1500;
const OTHER_NEWS = "#result, [data-hint], #choosing, .head-start, .notice:not(:empty)";

const offer = get("#offer");
let movesLeft = preferences.keep === "yes" ? 0 : 40;

function draw() {
  const hidden = !movesLeft || Boolean(find(OTHER_NEWS));
  if (hidden && find("#offer :focus")) main.focus({ preventScroll: true });
  offer.hidden = hidden;
}

function begin() {
  new MutationObserver(draw).observe(get(".strip"), { childList: true, subtree: true });
  draw();
}

on("played", () => {
  if (offer.hidden || find("#offer :focus")) return;
  movesLeft--;
  draw();
});
on("preferred", ({ detail }) => {
  if (detail.keep) movesLeft = 0;
  if (!offer.hidden) draw();
});

if (movesLeft) get("#live").append(` ${phrase("offer")}`);
// They share a place, and a new treasure's name comes first.
setTimeout(begin, find(".strip .news") ? MILESTONE_MS : 0);
