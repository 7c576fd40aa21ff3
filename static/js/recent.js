// The last games of the totals, in the browser's storage.
import { load, namesFrom, store, unstored } from "./storage.js";

const MOST_GAMES = 50;

/** @param {any} game @returns {game is RecentGame} */
const isWhole = (game) =>
  [game?.name, game?.mode, game?.record, game?.score].every((each) => typeof each === "string") &&
  [parseInt(game.score, 16), game.tile, new Date(game.at).getTime()].every(Number.isFinite);

/** Returns the games, newest first, and the names of unreadable ones. Deletes the oldest. */
export function recentGames() {
  const stored = namesFrom("played/").map((name) => ({ name, game: load(name) }));
  const whole = stored.filter(({ game }) => isWhole(game)).sort((a, b) => b.game.at - a.game.at);
  whole.splice(MOST_GAMES).forEach(({ name }) => store(name, null));
  return {
    games: whole.map(({ game }) => /** @type {RecentGame} */ (game)),
    damaged: stored.filter(({ game }) => !isWhole(game)).map(({ name }) => name),
  };
}

/** Stores the game if it is in the totals. @param {DOMStringMap} data */
export function saveIfFinished({ finished }) {
  if (!finished) return;
  const game = JSON.parse(finished);
  const name = `played/${game.name}`;
  const stored = load(name);
  if (stored?.record !== game.record || stored.score !== game.score) {
    store(name, { ...game, at: Date.now() });
  }
  unstored.delete(name); // Unlike unsent moves, it is no reason to keep the page open.
  if (!stored) recentGames();
}
