// Puts the recent games into the list of Records. The server reviews each once, for its accuracy.
import { absolute, all, find, get, number, part, phrase, set, site, write } from "../../page.js";
import { recentGames } from "../../recent.js";
import { load, store } from "../../storage.js";
import { chartsOf, drawTrends, figuresOf } from "./trends.js";

// An accuracy from an older method is fetched again, or the chart would mix two scales.
const METHOD = 2;
const SHOWN_AT_FIRST = 10;

/** @param {RecentGame} game */
const addressOf = ({ record }) => `${site.root}replay/${encodeURIComponent(record)}`;

/** @param {RecentGame} game */
const listedRow = ({ name }) => all("[data-game]").find(({ dataset }) => dataset.game === name);

/** @param {HTMLElement} row */
const timeOf = (row) => Date.parse(String(get("time", row).getAttribute("datetime")));

/** @param {RecentGame} game */
function rowOf(game) {
  const row = part("li");
  row.dataset.game = game.name;
  Object.assign(get(".diagram b", row), { className: `v${game.tile}`, textContent: game.tile });
  write(get("h3", row), chartsOf(game)?.querySelector("h3")?.textContent ?? game.mode);
  write(get("dd", row), number(figuresOf(game).score));
  return row;
}

/** Adds a game's row, unless the ledger has given it one. @param {RecentGame} game */
function list(game) {
  const row = listedRow(game) ?? get(".games").appendChild(rowOf(game));
  // The ledger knows only the minute.
  set(get("time", row), "datetime", new Date(game.at).toISOString());
  if (!game.record) return;
  row.classList.add("reviewed");
  set(row.appendChild(part(".to-review")), "href", addressOf(game));
}

/** Resolves to undefined if the server can't say. @param {RecentGame} game */
async function fetchAccuracy(game) {
  const asked = fetch(absolute(addressOf(game)), { headers: { "HX-Request": "true" } });
  const html = await asked.then((response) => response.ok ? response.text() : "").catch(() => "");
  const review = new DOMParser().parseFromString(html, "text/html");
  const accuracy = find("[data-accuracy]", review)?.dataset.accuracy;
  return accuracy === undefined ? accuracy : Number(accuracy);
}

/** Fetches one at a time, so others' reviews don't wait. @param {RecentGame[]} games */
async function fillInAccuracy(games) {
  for (const game of games.filter(({ record }) => record)) {
    const isKnown = Number.isFinite(game.accuracy) && game.method === METHOD;
    const accuracy = isKnown ? undefined : await fetchAccuracy(game);
    if (accuracy !== undefined) {
      Object.assign(game, { accuracy, method: METHOD });
      // It may have been erased, or finished again, meanwhile.
      const name = `played/${game.name}`;
      if (load(name)?.record === game.record) store(name, game);
      drawTrends(games);
    }
    const text = typeof game.accuracy === "number"
      ? phrase("percent", { value: game.accuracy })
      : "–";
    write(find(".to-review span", listedRow(game)), text);
  }
}

/** @param {string} which "all" or "ledger". @param {number} most */
function showRows(which, most) {
  const rows = all(".games > li");
  const wanted = rows.filter((row) => which === "all" || row.matches(".line"));
  rows.forEach((row) => row.hidden = !wanted.slice(0, most).includes(row));
  get("#older").hidden = wanted.length <= most;
  for (const button of all("#which-games button")) {
    set(button, "aria-pressed", String(button.getAttribute("value") === which));
    button.onclick = () => showRows(String(button.getAttribute("value")), SHOWN_AT_FIRST);
  }
  get("#older button").onclick = () => {
    showRows(which, Infinity);
    find("a", wanted[most])?.focus();
  };
}

export function showRecentGames() {
  const { games, damaged } = recentGames();
  get("#unreadable").hidden = !damaged.length;
  write(get("#unreadable"), phrase("unreadable", { count: damaged.length }));
  damaged.forEach((name) => store(name, null));
  games.forEach(list);
  get(".games").append(...all(".games > li").sort((a, b) => timeOf(b) - timeOf(a)));
  if (damaged.length || find(".games > :not(.line)")) {
    get("#games").hidden = false;
    write(get("#games h2"), phrase("recent"));
    get("#which-games").hidden = !find(".games > .line");
  }
  showRows("all", SHOWN_AT_FIRST);
  drawTrends(games);
  fillInAccuracy(games);
}
