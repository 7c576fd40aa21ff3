// Everything around a solo board, drawn ahead of the server as pages/solo_view.py would.
import * as rule from "../game/predictor.js";
import { all, find, get, number, part, phrase, preferences, set, site, write } from "../page.js";
import { closePicker, describe, drawBoard } from "./board.js";

const { rules } = site;
export const festive = preferences.look === "christmas";

/** Only the server's pages know them. @type {number[] | null} */
export let bests = null;

/** Which of the bests a position plays for. @param {Position} position */
const bestOf = (position) =>
  rules.sizes?.indexOf(rule.sizeOf(position)) ?? Number(position.endless);

/** @param {Position} position @param {Move} [move] */
function drawStats(position, move) {
  write(get("#score"), number(rule.total(position.score)));
  find("[data-gain]")?.remove();
  if (move?.merged.length) {
    const gain = Object.assign(document.createElement("i"), { id: `gain${position.moves}` });
    gain.dataset.gain = `+${rule.total(move.earned)}`;
    set(gain, "aria-hidden", true);
    get("#score").after(gain);
  }
  const best = bests?.[bestOf(position)];
  write(get("#best dt"), phrase(position.endless ? "endless-best" : "best"));
  write(get("#best dd"), best === undefined ? "–" : number(best));
  set(get("[data-board]"), "data-best", best);
}

/** @param {Position} position */
export const offersHeadStart = ({ moves }) => !moves && rules.headStarts.length > 1;

/** Puts that part in the strip, unless it is there. @param {string} kind */
export function stripOf(kind) {
  if (!find(`.strip > ${kind}`)) get(".strip > *").replaceWith(part(kind));
  return get(".strip > *");
}

/** @param {Game} game @param {string} status */
function drawStrip(game, status) {
  const [position] = game.positions;
  find(".opening ~ [data-hint]")?.remove();
  if (status !== "playing") {
    const score = rule.total(position.score);
    const facts = rule.canBeRescued(rules, game)
      ? [phrase("rescuable-score", { score })]
      : [phrase("final-score", { score }), phrase("moves", { count: position.moves })];
    if (game.used.hint) facts.push(phrase("hints", { count: game.used.hint }));
    write(get("p", stripOf(`.${status}`)), facts.join("\xa0· "));
  } else if (offersHeadStart(position)) {
    all("button", stripOf(".opening")).forEach((button, index) => {
      set(button, "aria-pressed", String(rules.headStarts[index] === game.start));
    });
  } else if (!festive && !rules.openEnded) stripOf(".goal");
}

/** @param {Game} game @param {boolean} over */
function drawButtons(game, over) {
  for (const button of all("#undo, #freeze, #swap")) {
    const [count, badge] = [rule.stock(rules, game, button.id), find("b", button)];
    set(button, "aria-disabled", !rule.allows(rules, game, button.id));
    if (badge?.firstChild) badge.firstChild.textContent = String(count);
    else if (count < Infinity) write(button, phrase("undos-left", { count }));
  }
  const coached = rule.sizeOf(game.positions[0]) === rules.size;
  const [endless, review] = [
    rule.allows(rules, game, "continue"),
    over && coached && rules.reviewed,
  ];
  const newGame = get("#new-game");
  const wanted = {
    "#continue": endless,
    "#hint": coached && !endless && !review,
    "#review": review,
  };
  for (const [button, isWanted] of Object.entries(wanted)) {
    if (!isWanted) find(button)?.remove();
    else if (!find(button)) newGame.before(part(button));
  }
  all("#hint").forEach((hint) => set(hint, "aria-disabled", over));
  all("#review").forEach((link) => set(link, "href", "#")); // Only the server can write it.
  all(".pad small, #named, #recorded").forEach((each) => each.remove());
  all("[data-verdict]").forEach((button) => set(button, "data-verdict", null));
  find(".hinted")?.removeAttribute("class");
  set(newGame, "value", `new-game?head_start=${game.start}`);
  set(newGame, "class", over && !endless && !rule.canBeRescued(rules, game) && "primary");
}

/** @type {GameScreen} */
export const solo = {
  draw(game, before, move) {
    const [position] = game.positions;
    const status = rule.status(rules, position);
    const counted = rule.counted(rules, before, game);
    if (bests && counted) {
      const which = bestOf(counted);
      bests[which] = Math.max(bests[which], rule.total(counted.score));
    }
    closePicker();
    drawBoard(0, game, before, status, move);
    drawStats(position, move);
    drawStrip(game, status);
    drawButtons(game, status !== "playing");
    return move ? describe(game, move) : "";
  },
  swapped: () => bests = JSON.parse(get("#game").dataset.bests ?? "null"),
  isOpen: () => true,
  cost(game) {
    const [position] = game.positions;
    if (rule.canBeRescued(rules, game)) return phrase("leaving-a-deadlock");
    if (position.endless) return phrase("leaving-endless");
    if (rule.status(rules, position) === "won") return phrase("leaving-a-win");
    return phrase("leaving-a-game", { score: rule.total(position.score) });
  },
};
