// The snow stops by itself, so that a page left alone does no work. Any input keeps it falling.
import { find } from "../page.js";

const OFTEN_ENOUGH_MS = 3000;

let extendedAt = -Infinity;

/** @param {Event} event */
function keepSnowing({ timeStamp }) {
  if (timeStamp - extendedAt < OFTEN_ENOUGH_MS) return;
  extendedAt = timeStamp;
  for (const fall of find(".snow")?.getAnimations({ subtree: true }) ?? []) {
    // The animation's second half repeats the first, so go back to the first.
    const half = Number(fall.effect?.getTiming().duration) / 2;
    if (Number(fall.currentTime) >= half) fall.currentTime = Number(fall.currentTime) % half;
  }
}
for (const input of ["keydown", "pointerdown"]) addEventListener(input, keepSnowing);

const rest = () => document.documentElement.classList.toggle("resting", document.hidden);
document.addEventListener("visibilitychange", rest);
rest();
