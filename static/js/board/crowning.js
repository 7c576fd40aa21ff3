// The Crown is an event: it rises from the board, the sleigh flies past, and the score counts up.
import { all, find, get, number, on, set } from "../page.js";
import { calm } from "./board.js";

const COUNT_FROM_MS = 1700;
const LINE_MS = 260;

let frame = 0;

/** The true figures stay in the page. crowning.css shows `data-count` in their place. */
function countUp(/** @type {number} */ began) {
  const cells = all(".lines td").slice(0, -1);
  const figures = cells.map((cell) => Number(cell.textContent.replace(/\D/g, "")));
  const reached = (performance.now() - began - COUNT_FROM_MS) / LINE_MS;
  const lines = figures.slice(0, -1).map((figure, line) =>
    Math.round(figure * Math.min(Math.max(reached - line, 0), 1))
  );
  const counts = [...lines, lines.reduce((sum, line) => sum + line, 0)];
  const goesOn = reached < lines.length;
  cells.forEach((cell, line) => set(cell, "data-count", goesOn && number(counts[line])));
  if (goesOn) frame = requestAnimationFrame(() => countUp(began));
  else end();
}

function end() {
  cancelAnimationFrame(frame);
  find("#crowning")?.remove();
}

on("ended", () => {
  if (!find(".over [data-status=won] .v2048") || calm() || document.hidden) return;
  const { x, y, width } = get(".board").getBoundingClientRect();
  const stage = Object.assign(document.createElement("div"), { id: "crowning" });
  for (const [name, value] of Object.entries({ x, y, width })) {
    stage.style.setProperty(`--${name}`, `${value}px`);
  }
  for (const className of ["sky", "rays", "v2048", "sleigh"]) {
    stage.append(Object.assign(document.createElement("i"), { className }));
  }
  document.body.append(stage);
  countUp(performance.now());
});

on("redrawn", () => find(".over") || end());
