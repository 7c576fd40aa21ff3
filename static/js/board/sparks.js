// Particles: a ring of stars for a merge at Christmas, and a shower over the page for 2048.
import { all, element, find, get, preferences } from "../page.js";
import { onChange } from "./changes.js";
import { calm } from "./tiles.js";

const festive = preferences.look === "christmas";
const sky = element("div", { class: "sparks" });

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

/** @type {(layer: Element, className: string, frames: PropertyIndexedKeyframes, timing: EffectTiming) => void} */
function spark(layer, className, frames, timing) {
  const particle = element("i", { class: className });
  layer.append(particle);
  particle.animate(frames, { fill: "backwards", ...timing }).onfinish = () => particle.remove();
}

/** @param {Element} tile @param {number} reach In tiles. @param {EffectTiming} timing */
function ring(tile, reach, timing) {
  const layer = get(".merging", /** @type {Element} */ (tile.closest(".board")));
  const frames = { transform: ["none", `scale(${reach})`], opacity: [0, 1, 1, 0] };
  spark(layer, tile.className.replace(/c\d+(.*)v\d+/, "ring$1"), frames, timing);
}

/** @param {Element} tile */
function celebrate(tile) {
  document.body.append(sky);
  for (const delay of [100, 300, 500, 700, 900]) {
    ring(tile, between(3, 5), { delay, duration: 1100, easing: "ease-out" });
  }
  for (let index = 0; index < 90; index++) {
    const x = between(0, 100);
    const transform = [
      `translate(${x}vw,-5vh) rotate(0) scale(1.6)`,
      `translate(${x + between(-12, 12)}vw,105vh) rotate(${between(-900, 900)}deg) scale(1.6)`,
    ];
    const timing = { delay: between(0, 1800), duration: between(2000, 3400), easing: "ease-in" };
    spark(sky, `spark${index % 4}`, { transform }, timing);
  }
}

onChange(({ pressed, slides, ended }) => {
  if (calm() || document.hidden) return;
  // Once play goes on, the Crown's shower is in the way.
  if (pressed && !slides.length && !find("#result")) sky.replaceChildren();
  if (ended) all("[data-status=won] .tiles .v2048").forEach(celebrate);
  for (
    const { board, merged, found } of slides.filter(({ board }) => !board.matches("[data-rival]"))
  ) {
    if (!festive && found && !ended) all(".tiles .v2048", board).forEach(celebrate);
    for (const tile of festive ? merged.flatMap((cell) => all(`.tiles .c${cell}`, board)) : []) {
      ring(tile, 1.9, { duration: 320, easing: "ease-out" });
    }
  }
});
