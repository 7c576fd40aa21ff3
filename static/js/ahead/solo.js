// Draws what surrounds a solo game's board: the best, the status line, the buttons and the ending.
// New elements are copied from templates/solo/parts.html.
import { openQuestion } from "../input/dialogs.js";
import {
  all,
  find,
  get,
  number,
  part,
  phrase,
  preferences,
  set,
  site,
  treasureName,
  withOneDecimal,
  write,
} from "../page.js";
import * as rule from "./predictor.js";

const { rules } = site;
const festive = preferences.look === "christmas";

/** @param {HTMLElement} root @param {View} view */
export function drawSolo(root, view) {
  const [{ game, bests }, [position]] = [view, view.game.positions];
  const status = rule.status(rules, position);
  const best = bests?.[rule.bestOf(rules, position)];
  write(get("#best dt", root), phrase(position.endless && rules.endless ? "endless-best" : "best"));
  write(get("#best dd", root), best === undefined ? "–" : number(best));
  set(get(".board", root), "data-best", best);
  set(root, "data-made", rule.highestMade(game));
  root.classList.toggle("over", status !== "playing");
  if (view.input) find(".tips", root)?.remove();
  find(`#ending:not(.${status})`, root)?.remove();
  if (status !== "playing") drawEnding(root, view, best);
  drawStrip(root, view, status);
  drawButtons(root, game, status);
}

/**
 * Draws the status line. One of the server's remains while `data-for` lists the highest tile made.
 * @param {HTMLElement} root @param {View} view @param {string} status
 */
function drawStrip(root, { game, input }, status) {
  const line = find(".strip > :is(.opening, .onward, .ladder, [data-for])", root);
  const made = rule.highestMade(game);
  const opens = !game.positions[0].moves && (rules.sizes || rules.headStarts.length > 1);
  const kind = status === "won" ? ".onward" : opens ? ".opening" : ".ladder";
  if (status === "lost" || game.origin && status !== "won") return line?.remove();
  if (line?.matches(`[data-for~="${made}"]`) && !(opens && input)) return;
  if (!line?.matches(kind)) {
    line?.remove();
    get(".strip", root).prepend(part(kind));
    htmx.process(root);
  }
  if (kind === ".ladder") drawLadder(get(kind, root), made);
}

/** @param {HTMLElement} ladder @param {number} made */
function drawLadder(ladder, made) {
  set(get("b", ladder), "class", `v${2 * made}`);
  write(get("b", ladder), String(2 * made));
  write(find("em", ladder), treasureName(2 * made));
  all("i", ladder).forEach((rung, step) => rung.classList.toggle("made", 2 << step <= made));
}

/** @param {HTMLElement} root @param {View} view @param {number} [best] */
function drawEnding(root, { game, isNewBest }, best) {
  const [position] = game.positions;
  const [status, score] = [rule.status(rules, position), rule.total(position.score)];
  const ending = find("#ending", root) ??
    get("#move-form", root).appendChild(part(`#ending.${status}`));
  const tile = rule.highestMade(game);
  if (rule.canBeRescued(rules, game)) write(get("h2", ending), phrase("not-over"));
  write(get(".facts", ending), factsOf(game, status).join("\xa0· "));
  write(get(".final b", ending), number(score));
  set(get(".prize", ending), "class", `prize v${tile}`);
  set(get(".prize", ending), "data-prize", tile);
  // An ending that is opened again has no move to say so, but its score is still the best.
  const isNew = isNewBest ?? best === score;
  write(get("em", ending), best ? phrase(isNew ? "new-best" : "old-best", { score: best }) : "");
  get("#result", ending).classList.toggle("new-best", isNew);
  const rating = rule.rating(position);
  const figures = [...position.score, score].map(number);
  figures.push(rating === null ? "–" : withOneDecimal(rating));
  all(".lines td", ending).forEach((cell, line) => write(cell, figures[line]));
}

/** As in text/endings.py. @param {Game} game @param {string} status */
function factsOf(game, status) {
  const [tile, hints] = [rule.highestMade(game), game.used.hint];
  const moves = phrase("moves", { count: game.positions[0].moves });
  const told = status === "won"
    ? [moves]
    : festive
    ? [phrase("best-treasure", { name: treasureName(tile) })]
    : [phrase("best-tile", { tile: String(tile) }), moves];
  return hints ? [...told, phrase("hints", { count: hints })] : told;
}

/** @param {HTMLElement} root @param {Game} game @param {string} status */
function drawButtons(root, game, status) {
  const [coached, over] = [rule.sizeOf(game.positions[0]) === rules.size, status !== "playing"];
  const review = over && coached && rules.reviewed;
  const newGame = get("#new-game", root);
  const wanted = {
    "#share": status === "won" && !game.origin,
    "#hint": coached && status !== "won" && !review,
    "#review": review,
  };
  for (const [button, isWanted] of Object.entries(wanted)) {
    if (!isWanted) find(button, root)?.remove();
    else if (!find(button, root)) {
      newGame.before(part(button));
      htmx.process(root);
    }
  }
  const chosen = rules.sizes
    ? `size-${rule.sizeOf(game.positions[0])}`
    : `head-start-${game.start}`;
  for (const button of all(".opening button", root)) {
    set(button, "aria-pressed", String(button.id === chosen));
  }
  const usable = { "#undo": game.earlier.length, "#hint": !over, ".over .needs-a-move": false };
  for (const [button, isUsable] of Object.entries(usable)) {
    all(button, root).forEach((each) => set(each, "aria-disabled", !isUsable));
  }
  all("#review", root).forEach((link) => set(link, "href", "#")); // Only the server can write the address.
  for (const button of all("[data-verdict]", root)) {
    for (const name of ["data-verdict", "class"]) button.removeAttribute(name);
  }
  for (const name of ["value", "hx-post"]) {
    set(newGame, name, newGame.getAttribute(name)?.replace(/\d+$/, String(game.start)));
  }
  set(newGame, "class", status === "lost" && !rule.canBeRescued(rules, game) && "primary");
}

/** @param {Game} game @param {string} query The new game's fields. */
export function askToStartOver(game, query) {
  const [question, [position]] = [part("#question"), game.positions];
  const leaving = rule.canBeRescued(rules, game)
    ? "rescuable"
    : position.endless
    ? "leaving-endless"
    : rule.status(rules, position) === "won"
    ? "leaving-a-win"
    : "leaving-a-game";
  write(get("p", question), phrase(leaving, { score: rule.total(position.score) }));
  const yes = get("[hx-post]", question);
  set(yes, "hx-post", `${yes.getAttribute("hx-post")}?${query}`);
  find("#question")?.remove();
  openQuestion(question);
  htmx.process(question);
}
