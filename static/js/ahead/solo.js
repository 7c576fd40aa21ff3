// The end of a solo game and the start of the next, from the parts in templates/solo/parts.html.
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
  root.classList.toggle("over", festive && status !== "playing");
  find(".lines", root)?.remove();
  if (status === "playing") drawStrip(root, game);
  else drawResult(root, view, best);
  drawButtons(root, game, status !== "playing");
}

/** Puts that part in the strip, unless it is there. @param {HTMLElement} root @param {string} kind */
function inStrip(root, kind) {
  if (!find(`.strip > ${kind}`, root)) {
    find(".strip > :not(#notice)", root)?.remove();
    get(".strip", root).prepend(part(kind));
    htmx.process(root);
  }
  return get(".strip > *", root);
}

/** The server's own line stays for as long as it is true. @param {HTMLElement} root @param {Game} game */
function drawStrip(root, { positions: [position] }) {
  const isTrue = find(`[data-highest="${rule.highest(position)}"]`, root);
  if (!position.moves && (rules.sizes || rules.headStarts.length > 1)) inStrip(root, ".opening");
  else if (!isTrue) inStrip(root, position.endless && rules.endless ? ".endless" : ".goal");
}

/** @param {HTMLElement} root @param {View} view @param {number} [best] */
function drawResult(root, { game, isNewBest }, best) {
  const [position] = game.positions;
  const [status, score] = [rule.status(rules, position), rule.total(position.score)];
  const [result, tile] = [inStrip(root, `#result.${status}`), rule.highest(position)];
  const facts = rule.canBeRescued(rules, game)
    ? [phrase("rescuable-score", { score })]
    : [phrase("final-score", { score }), phrase("moves", { count: position.moves })];
  if (game.used.hint) facts.push(phrase("hints", { count: game.used.hint }));
  if (festive && status === "lost") {
    write(get("h2", result), phrase("reached", { name: treasureName(tile) }));
    facts.unshift(phrase("deadlock"));
  }
  write(get("p", result), facts.join("\xa0· "));
  if (!festive) return;
  get(".prize", result).className = `prize v${tile}`;
  set(get("em", result), "class", Boolean(isNewBest) && "new");
  const oldBest = best ? phrase("old-best", { score: best }) : "";
  write(get("em", result), isNewBest ? phrase("new-best") : oldBest);
  const rating = rule.rating(position)?.toLocaleString("en", { minimumFractionDigits: 1 }) ?? "–";
  const figures = [...position.score, score, rating];
  get("#actions", root).after(part(".lines"));
  all(".lines td", root).forEach((cell, line) => write(cell, number(figures[line])));
}

/** @param {HTMLElement} root @param {Game} game @param {boolean} over */
function drawButtons(root, game, over) {
  const coached = rule.sizeOf(game.positions[0]) === rules.size;
  const [endless, review] = [rule.canContinue(rules, game), over && coached && rules.reviewed];
  const newGame = get("#new-game", root);
  const wanted = {
    "#continue": endless,
    "#hint": coached && !endless && !review,
    "#review": review,
  };
  for (const [button, isWanted] of Object.entries(wanted)) {
    if (!isWanted) find(button, root)?.remove();
    else if (!find(button, root)) {
      newGame.before(part(button));
      htmx.process(root);
    }
  }
  // After the first move, the sizes wait below the buttons.
  if (!game.positions[0].moves) find("#resize", root)?.remove();
  else if (rules.sizes && !find("#resize", root)) htmx.process(root.appendChild(part("#resize")));
  const chosen = rules.sizes
    ? `size-${rule.sizeOf(game.positions[0])}`
    : `head-start-${game.start}`;
  for (const button of all(".opening button", root)) {
    set(button, "aria-pressed", String(button.id === chosen));
  }
  const usable = { "#undo": game.earlier.length, "#hint": !over };
  for (const [button, isUsable] of Object.entries(usable)) {
    all(button, root).forEach((each) => set(each, "aria-disabled", !isUsable));
  }
  all("#review", root).forEach((link) => set(link, "href", "#")); // Only the server can write it.
  for (const button of all("[data-verdict]", root)) {
    for (const name of ["data-verdict", "class"]) button.removeAttribute(name);
  }
  for (const name of ["value", "hx-post"]) {
    set(newGame, name, newGame.getAttribute(name)?.replace(/\d+$/, String(game.start)));
  }
  set(newGame, "class", over && !endless && !rule.canBeRescued(rules, game) && "primary");
}

/** @param {Game} game @param {string} query The new game's fields. */
export function askToStartOver(game, query) {
  const [question, [position]] = [part("#question"), game.positions];
  const leaving = rule.canBeRescued(rules, game)
    ? "a-deadlock"
    : position.endless
    ? "endless"
    : rule.status(rules, position) === "won"
    ? "a-win"
    : "a-game";
  write(get("p", question), phrase(`leaving-${leaving}`, { score: rule.total(position.score) }));
  const yes = get("[hx-post]", question);
  set(yes, "hx-post", `${yes.getAttribute("hx-post")}?${query}`);
  find("#question")?.remove();
  openQuestion(question);
  htmx.process(question);
}
