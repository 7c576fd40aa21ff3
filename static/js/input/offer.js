// Makes the one offer to keep games on this device.
import { find, get, main, on, phrase, preferences } from "../page.js";

const OTHER_NEWS = "#result, #found, [data-hint], #choosing, .strip .opening, .notice:not(:empty)";

const offer = get("#offer");
let movesLeft = preferences.keep === "yes" ? 0 : 40;

function draw() {
  const hidden = !movesLeft || Boolean(find(OTHER_NEWS));
  if (hidden && find("#offer :focus")) main.focus({ preventScroll: true });
  offer.hidden = hidden;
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
// It shares its place with other news, which comes first.
for (const changing of [main, get(".strip")]) {
  new MutationObserver(draw).observe(changing, { childList: true, subtree: changing !== main });
}
draw();
