// The Christmas edition's particles: a burst for a merge, and a shower for the Crown.
import { main } from "./board/exchange.js";
import { calm } from "./board/motion.js";

const MOST_SPARKS = 60;
const between = (low, high) => low + Math.random() * (high - low);

const sky = document.createElement("div");
sky.className = "sparks";
document.body.append(sky);

function spark(frames, timing) {
  const particle = document.createElement("i");
  particle.className = `spark${Math.floor(between(0, 4))}`;
  sky.append(particle);
  particle.animate(frames, { fill: "backwards", ...timing }).onfinish = () => particle.remove();
}

function burst({ x, y, width }, count, reach, timing) {
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * (index + Math.random())) / count;
    const at = (radius) =>
      `${x + width / 2 + radius * Math.cos(angle)}px ${y + width / 2 + radius * Math.sin(angle)}px`;
    const [from, to] = [at(width * 0.4), at(width * reach * between(0.8, 1.2))];
    const frames = { translate: [from, to], opacity: [0, 1, 1, 0], scale: [1.3, 0.5] };
    spark(frames, { easing: "ease-out", ...timing });
  }
}

function celebrate() {
  const crown = document.querySelector("[data-status=won] [data-tile='2048']");
  for (const delay of crown ? [100, 500, 900] : []) {
    burst(crown.getBoundingClientRect(), 22, 3, { delay, duration: 1100 });
  }
  for (let index = 0; index < 90; index++) {
    const x = between(0, 100);
    const translate = [`${x}vw -5vh`, `${x + between(-12, 12)}vw 105vh`];
    const frames = { translate, rotate: ["0deg", `${between(-900, 900)}deg`], scale: [1.6, 1.6] };
    spark(frames, { delay: between(0, 1800), duration: between(2000, 3400), easing: "ease-in" });
  }
}

main.addEventListener("merged", ({ target: tile, detail: delay }) => {
  if (document.hidden || sky.childElementCount > MOST_SPARKS) return;
  // The tile may be sliding, so its cell is measured instead.
  const cell = tile.closest("[data-board]").querySelector(".cells").children[tile.id.slice(1)];
  burst(cell.getBoundingClientRect(), 6, 0.85, { delay, duration: 420 });
});

main.addEventListener("swapped", ({ detail }) => {
  const won = detail.ended && document.querySelector("[data-status=won]");
  if (won && !calm() && !document.hidden) celebrate();
});

const rest = () => document.documentElement.classList.toggle("resting", document.hidden);
document.addEventListener("visibilitychange", rest);
rest();
