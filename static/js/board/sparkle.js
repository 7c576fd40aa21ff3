// The Christmas edition's particles: snow, a burst for a merge, and a shower for the Crown.
import { all, find, on, within } from "../page.js";
import { burst, celebrate, sky } from "./sparks.js";

const MOST_SPARKS = 60;

// Measuring a cell waits for the frame, when the rest of the move has been drawn.
on("merged", (event) => {
  if (document.hidden || sky.childElementCount > MOST_SPARKS || within(event, ".rival")) return;
  const cells = all(".cells i", /** @type {Element} */ (event.target));
  requestAnimationFrame(() => burst(cells[event.detail], 6, 0.85, { duration: 480 }));
});

on(
  "ended",
  () => find("[data-status=won]") && celebrate(all("[data-status=won] [data-tile='2048']")),
);

// Once play goes on, the Crown's shower is in the way.
on("played", ({ detail: move }) => move || sky.replaceChildren());

// The snow stops by itself, so that a page left alone does no work. Any input keeps it falling.
function keepSnowing() {
  for (const fall of find(".snow")?.getAnimations({ subtree: true }) ?? []) {
    // Its two halves are alike, but for the fading at the end.
    const half = Number(fall.effect?.getTiming().duration) / 2;
    if (Number(fall.currentTime) >= half) fall.currentTime = Number(fall.currentTime) % half;
  }
}
for (const input of ["keydown", "pointerdown"]) addEventListener(input, keepSnowing);

const rest = () => document.documentElement.classList.toggle("resting", document.hidden);
document.addEventListener("visibilitychange", rest);
rest();
