// Whether the player is getting better: charts of the recent games, for each mode and size.
import { all, find, get, phrase, set, write } from "../../page.js";

const [WIDTH, HEIGHT] = [300, 80];
const MOST_COMPARED = 5;

/** @param {RecentGame} game */
export const figuresOf = ({ score, accuracy = NaN }) => ({ score: parseInt(score, 16), accuracy });

/** @param {RecentGame} game */
export const chartsOf = ({ mode, size }) =>
  all(".trends").find(({ dataset }) =>
    dataset.mode === mode && (!size || dataset.size === String(size))
  );

/** @param {HTMLElement} figure @param {RecentGame[]} games Oldest first. */
function drawChart(figure, games) {
  const name = /** @type {"score" | "accuracy"} */ (figure.dataset.trend);
  const values = games.map((game) => figuresOf(game)[name]);
  const known = values.filter(Number.isFinite);
  const top = name === "accuracy" ? 100 : Math.max(...known, 1);
  const step = WIDTH / (games.length - 1);
  const points = values.map((value, at) => [step * at, HEIGHT * (1 - value / top)])
    .filter(([, y]) => Number.isFinite(y));
  set(get("polyline", figure), "points", points.join(" "));
  set(get("path", figure), "d", points.map((point) => `M${point}h0`).join(""));
  write(get("span", figure), phrase("last-games", { count: games.length }));
  figure.hidden = known.length < 2;
}

/** Compares the latest games with those before. @param {RecentGame[]} games Newest first. */
function verdict(games) {
  const count = Math.min(Math.floor(games.length / 2), MOST_COMPARED);
  if (count < 2) return "";
  const [later, earlier] = [0, count].map((first) => {
    const scores = games.slice(first, first + count).map((game) => figuresOf(game).score);
    return Math.round(scores.reduce((sum, score) => sum + score) / count);
  });
  return phrase(later > earlier ? "better" : "no-better", { count, later, earlier });
}

/** Draws the last-played mode first. @param {RecentGame[]} games Newest first. */
export function drawTrends(games) {
  for (const charts of new Set(games.map(chartsOf))) {
    const own = games.filter((game) => chartsOf(game) === charts);
    if (!charts || own.length < 2) continue;
    charts.hidden = false;
    get("#progress").append(charts);
    write(get("p", charts), verdict(own));
    all("figure", charts).forEach((figure) => drawChart(figure, [...own].reverse()));
  }
  get("#progress").hidden = !find(".trends:not([hidden])");
}
