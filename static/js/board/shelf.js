// The shelf of treasures, and the moment that each new one gets.
import { tilesMade } from "../game/figures.js";
import { highest } from "../game/predictor.js";
import { find, get, main, part, phrase, site, write } from "../page.js";
import { stripOf } from "./solo.js";

const MOMENT_MS = 2400; // As in shelf.css.
const TREASURES = Object.keys(site.phrases).flatMap((name) =>
  Number(name.split("treasure-")[1]) || []
);

let ending = 0;

/** Past the last treasure, its name goes on. @param {number} tile */
export const nameOf = (tile) => phrase(`treasure-${Math.min(tile, Math.max(...TREASURES))}`);

/** @param {Game} game @param {string} kind */
export function drawShelf(game, kind) {
  const [shelf, made] = [stripOf(`.${kind}-treasure`), tilesMade(game)];
  const next = TREASURES.find((tile) => !made.includes(tile));
  const wanted = TREASURES.filter((tile) => made.includes(tile) || tile === next)
    .map((tile) => tile === next ? `v${tile} next` : `v${tile}`);
  const row = get(".treasures", shelf);
  if (String(wanted) !== String([...row.children].map(({ className }) => className))) {
    row.replaceChildren(
      ...wanted.map((className) => Object.assign(document.createElement("i"), { className })),
    );
  }
  write(get("b", shelf), nameOf(highest(game.positions[0])));
}

export const endMoment = () => find("#found")?.remove();

/** It stands outside #game, so that neither the next move nor an answer cuts it short. @param {number} tile */
export function beginMoment(tile) {
  const moment = part("#found");
  get(".prize", moment).classList.add(`v${tile}`);
  write(get("b", moment), nameOf(tile));
  endMoment();
  main.append(moment);
  clearTimeout(ending);
  ending = setTimeout(endMoment, MOMENT_MS);
}
