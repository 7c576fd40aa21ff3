// The part of the predictor that only the Christmas edition needs.
import { highest, total } from "./predictor.js";

/** The racer who is ahead, or null. @param {Game} race */
export function leader({ positions: [first, second] }) {
  const lead = highest(second) - highest(first) || total(second.score) - total(first.score);
  return lead ? Number(lead > 0) : null;
}

/** @param {Rules} rules @param {Position} position */
export const multiplier = (rules, { merges }) => 1 + Math.max(merges - 1, 0) / rules.comboSteps;

/** Points a move, to one decimal. @param {Position} position */
export const rating = ({ score, moves }) =>
  moves ? Math.floor((20 * total(score) + moves) / (2 * moves)) / 10 : null;

/** Every value that the board has held. @param {Game} game */
export function tilesMade({ positions: [{ board }], start }) {
  const [first, second] = [...board].sort((a, b) => b - a);
  const made = [];
  for (let tile = 2; tile <= (first === start ? second : first); tile *= 2) made.push(tile);
  return made.includes(first) ? made : [...made, first];
}
