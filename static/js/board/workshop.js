// What the Christmas look and the tokens add to a solo game, drawn ahead of the server.
import { multiplier, rating } from "../game/figures.js";
import * as rule from "../game/predictor.js";
import { all, find, get, number, part, phrase, site, write } from "../page.js";
import { notify } from "./notices.js";
import { beginMoment, drawShelf, endMoment, nameOf } from "./shelf.js";
import { bests, festive, offersHeadStart, solo } from "./solo.js";

const MILESTONES = 2; // That line's place in a score.

/** @param {Position} position */
const isLost = (position) => rule.status(site.rules, position) === "lost";

/** @param {Position} position */
function drawScoreLines(position) {
  const rated = rating(position)?.toLocaleString("en", { minimumFractionDigits: 1 }) ?? "–";
  const figures = [...position.score, rule.total(position.score)].map(number).concat(number(rated));
  get("#actions").after(part(".lines"));
  all(".lines td").forEach((cell, line) => write(cell, figures[line]));
}

/** Adds to the plain result. @param {Position} position @param {number} [best] Before this game. */
function drawResult(position, best) {
  const [tile, isNew] = [rule.highest(position), rule.total(position.score) > Number(best)];
  if (isLost(position)) {
    write(get("#result h2"), phrase("reached", { name: nameOf(tile) }));
    write(get("#result p"), `${phrase("deadlock")}\xa0· ${get("#result p").textContent}`);
  }
  get("#result .prize").className = `prize v${tile}`;
  get("#result em").className = isNew ? "new" : "";
  write(
    get("#result em"),
    isNew ? phrase("new-best") : best ? phrase("old-best", { score: best }) : "",
  );
}

/** Returns what to say of it. @type {(game: Game, best?: number, move?: Move) => string} */
function drawWorkshop(game, best, move) {
  const [[position], milestone] = [game.positions, move?.earned[MILESTONES]];
  const over = rule.status(site.rules, position) !== "playing";
  write(get("#moves"), number(position.moves));
  write(get("#combo dd"), `×${number(multiplier(site.rules, position))}`);
  get("#combo").classList.toggle("hot", position.merges > 1);
  get("#game").classList.toggle("over", over);
  all(over || position.endless ? ".lines, .how" : ".lines").forEach((each) => each.remove());
  if (over || !move) endMoment();
  if (over) {
    drawResult(position, best);
    drawScoreLines(position);
  } else if (!offersHeadStart(position)) {
    drawShelf(game, milestone ? "new" : position.endless ? "endless" : "finest");
    if (milestone) beginMoment(milestone);
  }
  return milestone ? phrase("new-treasure", { name: nameOf(milestone) }) : "";
}

/** As playing/solo.py words it. @type {(game: Game, before: Game, move?: Move) => string} */
function newsOfTokens(game, before, move) {
  const [[now], [was]] = [game.positions, before.positions];
  const swapped = game.revision === before.revision + 1 && game.used.swap > before.used.swap;
  if (swapped && isLost(was) && isLost(now)) return phrase("not-rescued");
  const melted = now.frozen === null && was.frozenMoves > now.moves - was.moves;
  return (move || swapped) && melted ? phrase("thawed") : "";
}

/** @type {GameScreen} */
export const workshop = {
  ...solo,
  swapped() {
    solo.swapped();
    if (find("[data-hint], #choosing")) endMoment();
  },
  draw(game, before, move) {
    const best = bests?.[Number(game.positions[0].endless)];
    const said = solo.draw(game, before, move);
    const found = festive ? drawWorkshop(game, best, move) : "";
    const news = newsOfTokens(game, before, move);
    if (news) notify(news);
    return [said, found, news].filter(Boolean).join(" ");
  },
};
