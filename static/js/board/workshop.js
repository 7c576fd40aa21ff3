// What the Christmas look and the tokens add to a solo game, drawn ahead of the server.
import { multiplier, rating } from "../game/figures.js";
import * as rule from "../game/predictor.js";
import { all, find, get, number, part, phrase, site, write } from "../page.js";
import { notify } from "./notices.js";
import { festive, offersHeadStart, solo, stripOf } from "./solo.js";

const MILESTONES = 2; // That line's place in a score.

/** @param {Position} position */
const isLost = (position) => rule.status(site.rules, position) === "lost";

/** Past the last treasure, its name goes on. @type {(tile: number) => string} */
const treasure = (tile) =>
  `treasure-${tile}` in site.phrases ? phrase(`treasure-${tile}`) : treasure(tile / 2);

/** @param {Position} position */
function drawScoreLines(position) {
  const rated = rating(position)?.toLocaleString("en", { minimumFractionDigits: 1 }) ?? "–";
  const figures = [...position.score, rule.total(position.score)].map(number).concat(rated);
  get("#actions").after(part(".lines"));
  all(".lines td").forEach((cell, line) => write(cell, figures[line]));
}

/** Returns what to say of it. @param {Position} position @param {number} [milestone] */
function drawWorkshop(position, milestone) {
  write(get("#moves"), number(position.moves));
  write(get("#combo dd"), `×${multiplier(site.rules, position)}`);
  get("#combo").classList.toggle("hot", position.merges > 1);
  find(".lines")?.remove();
  if (rule.status(site.rules, position) !== "playing") drawScoreLines(position);
  else if (!offersHeadStart(position)) {
    const kind = milestone ? "new" : position.endless ? "endless" : "finest";
    write(get("b", stripOf(`.${kind}-treasure`)), treasure(rule.highest(position)));
  }
  return milestone ? phrase("new-treasure", { name: treasure(milestone) }) : "";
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
  draw(game, before, move) {
    const said = solo.draw(game, before, move);
    const found = festive ? drawWorkshop(game.positions[0], move?.earned[MILESTONES]) : "";
    const news = newsOfTokens(game, before, move);
    if (news) notify(news);
    return [said, found, news].filter(Boolean).join(" ");
  },
};
