// The Christmas edition's particles: snow, a burst for a merge, and a shower for the Crown.
import { all, find, on, within } from "../page.js";
import { calm } from "./tiles.js";

const MOST_SPARKS = 60;
/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

const sky = document.createElement("div");
sky.className = "sparks";
document.body.append(sky);

/** @param {PropertyIndexedKeyframes} frames @param {EffectTiming} timing */
function spark(frames, timing) {
  const particle = document.createElement("i");
  particle.className = `spark${Math.floor(between(0, 4))}`;
  sky.append(particle);
  particle.animate(frames, { fill: "backwards", ...timing }).onfinish = () => particle.remove();
}

/** @type {(cell: Element, count: number, reach: number, timing: EffectTiming) => void} */
function burst(cell, count, reach, timing) {
  const { x, y, width } = cell.getBoundingClientRect();
  for (let index = 0; index < count; index++) {
    const angle = 2 * Math.PI * (index + Math.random()) / count;
    /** @param {number} far In tiles. */
    const at = (far) =>
      `translate(${x + width * (0.5 + far * Math.cos(angle))}px,` +
      `${y + width * (0.5 + far * Math.sin(angle))}px)`;
    const transform = [`${at(0.4)} scale(1.3)`, `${at(reach * between(0.8, 1.2))} scale(.5)`];
    spark({ transform, opacity: [0, 1, 1, 0] }, { easing: "ease-out", ...timing });
  }
}

function celebrate() {
  for (const crown of all("[data-status=won] [data-tile='2048']")) {
    for (const delay of [100, 500, 900]) burst(crown, 22, 3, { delay, duration: 1100 });
  }
  for (let index = 0; index < 90; index++) {
    const x = between(0, 100);
    const transform = [
      `translate(${x}vw,-5vh) rotate(0) scale(1.6)`,
      `translate(${x + between(-12, 12)}vw,105vh) rotate(${between(-900, 900)}deg) scale(1.6)`,
    ];
    const timing = { delay: between(0, 1800), duration: between(2000, 3400), easing: "ease-in" };
    spark({ transform }, timing);
  }
}

// Measuring a cell waits for the frame, when the rest of the move has been drawn.
on("merged", (event) => {
  if (document.hidden || sky.childElementCount > MOST_SPARKS || within(event, ".rival")) return;
  const cells = all(".cells i", /** @type {Element} */ (event.target));
  requestAnimationFrame(() => burst(cells[event.detail], 6, 0.85, { duration: 480 }));
});

on("ended", () => find("[data-status=won]") && !calm() && !document.hidden && celebrate());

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
