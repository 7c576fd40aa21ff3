// Particles over the page: a burst for a merge at Christmas, and a shower for 2048.
import { all, find, frameDrawn, preferences } from "../page.js";
import { onChange } from "./changes.js";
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

/** Bursts from these tiles, and a shower over the page. @param {Element[]} tiles */
function celebrate(tiles) {
  for (const tile of tiles) {
    for (const delay of [100, 500, 900]) burst(tile, 22, 3, { delay, duration: 1100 });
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

onChange(async ({ pressed, slides, ended }) => {
  if (calm() || document.hidden) return;
  const festive = preferences.look === "christmas";
  // Once play goes on, the Crown's shower is in the way.
  if (pressed && !slides.length && !find("#result")) sky.replaceChildren();
  await frameDrawn();
  if (ended && find("[data-status=won]")) celebrate(all("[data-status=won] .v2048"));
  for (const { board, merged } of slides.filter(({ board }) => !board.matches("[data-rival]"))) {
    const cells = all(".cells i", board);
    if (!festive && board.dataset.found && !ended) celebrate(all(".v2048", board));
    if (!festive || sky.childElementCount > MOST_SPARKS) continue;
    for (const cell of merged) burst(cells[cell], 6, 0.85, { duration: 480 });
  }
});
