// The ledger's list and charts of recent games. The server reviews each once, for its accuracy.
import { absolute, all, find, get, number, part, phrase, set, site, write } from "../page.js";
import { recentGames } from "../recent.js";
import { load, store } from "../storage.js";

const [WIDTH, HEIGHT] = [300, 80];
// An accuracy by another method is asked for again, or the chart would mix two scales.
const METHOD = 2;
/** @type {Record<string, (value: number) => string>} */
const FIGURES = { score: number, accuracy: (value) => phrase("percent", { value }) };

/** @param {RecentGame} game */
const addressOf = ({ record }) => `${site.root}replay/${encodeURIComponent(record)}`;

/** @param {RecentGame} game */
const figuresOf = ({ score, accuracy = NaN }) => ({ score: parseInt(score, 16), accuracy });

/** @param {string} mode */
const chartsOf = (mode) => all(".trends").find(({ dataset }) => dataset.mode === mode);

/** @param {RecentGame} game */
function rowOf(game) {
  const row = part("li");
  set(get("a", row), "href", addressOf(game));
  Object.assign(get(".diagram b", row), { className: `v${game.tile}`, textContent: game.tile });
  write(
    get(".which b", row),
    chartsOf(game.mode)?.querySelector("h3 span")?.textContent ?? game.mode,
  );
  set(get("time", row), "datetime", new Date(game.at).toISOString());
  write(get("[data-figure=score]", row), number(figuresOf(game).score));
  return row;
}

/** @param {HTMLElement} figure @param {RecentGame[]} games Oldest first. */
function drawTrend(figure, games) {
  const name = /** @type {"score" | "accuracy"} */ (figure.dataset.trend);
  const values = games.map((game) => figuresOf(game)[name]);
  const known = values.filter(Number.isFinite);
  const top = name === "accuracy" ? 100 : Math.max(...known, 1);
  const step = WIDTH / (games.length - 1);
  const points = values.map((value, at) => [step * at, HEIGHT * (1 - value / top)])
    .filter(([, y]) => Number.isFinite(y));
  set(get("polyline", figure), "points", points.join(" "));
  set(get("path", figure), "d", points.map((point) => `M${point}h0`).join(""));
  const [highest, latest] = [Math.max(...known), known[known.length - 1]].map(FIGURES[name]);
  write(get("span", figure), known.length > 1 ? phrase("range", { highest, latest }) : "");
}

/** @param {RecentGame[]} games */
function drawTrends(games) {
  for (const charts of all(".trends")) {
    const own = games.filter(({ mode }) => mode === charts.dataset.mode).reverse();
    charts.hidden = own.length < 2;
    if (!charts.hidden) all("figure", charts).forEach((figure) => drawTrend(figure, own));
  }
}

/** Undefined if the server can't say. @param {RecentGame} game */
async function fetchAccuracy(game) {
  const asked = fetch(absolute(addressOf(game)), { headers: { "HX-Request": "true" } });
  const html = await asked.then((answer) => answer.ok ? answer.text() : "").catch(() => "");
  const told = find("[data-accuracy]", new DOMParser().parseFromString(html, "text/html"))?.dataset
    .accuracy;
  return told === undefined ? told : Number(told);
}

/** One at a time, so that others' reviews don't wait. @type {(games: RecentGame[], rows: HTMLElement[]) => Promise<void>} */
async function fillInAccuracy(games, rows) {
  for (const [at, game] of games.entries()) {
    const isKnown = Number.isFinite(game.accuracy) && game.method === METHOD;
    const accuracy = isKnown ? undefined : await fetchAccuracy(game);
    if (accuracy !== undefined) {
      Object.assign(game, { accuracy, method: METHOD });
      // It may have been erased, or finished again, meanwhile.
      const name = `played/${game.name}`;
      if (load(name)?.record === game.record) store(name, game);
      drawTrends(games);
    }
    const text = typeof game.accuracy === "number" ? FIGURES.accuracy(game.accuracy) : "–";
    write(get("[data-figure=accuracy]", rows[at]), text);
  }
}

export function showRecentGames() {
  const { games, damaged } = recentGames();
  const rows = games.map(rowOf);
  get("#recent").hidden = !games.length && !damaged.length;
  get("#unreadable").hidden = !damaged.length;
  write(get("#unreadable"), phrase("unreadable", { count: damaged.length }));
  damaged.forEach((name) => store(name, null));
  get(".recent").append(...rows);
  drawTrends(games);
  fillInAccuracy(games, rows);
}
