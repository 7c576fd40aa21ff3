// The last finished games that have reviews. pages/site.js stores each as it ends.
import { all } from "../page.js";
import { load, store, unstored } from "./storage.js";
import { namesFrom } from "./stored_names.js";

const MOST_GAMES = 50;

/** @param {any} game @returns {game is RecentGame} */
const isWhole = (game) =>
  [game?.name, game?.mode, game?.record, game?.score].every((each) => typeof each === "string") &&
  [parseInt(game.score, 16), game.tile, new Date(game.at).getTime()].every(Number.isFinite);

/** Newest first, and the names of those that can't be read. The oldest make room. */
export function recentGames() {
  const stored = namesFrom("played/").map((name) => ({ name, game: load(name) }));
  const whole = stored.filter(({ game }) => isWhole(game)).sort((a, b) => b.game.at - a.game.at);
  whole.splice(MOST_GAMES).forEach(({ name }) => store(name, null));
  return {
    games: whole.map(({ game }) => /** @type {RecentGame} */ (game)),
    damaged: stored.filter(({ game }) => !isWhole(game)).map(({ name }) => name),
  };
}

/** After a game has been stored under this name, or couldn't be. @param {string} name */
export function tidy(name) {
  unstored.delete(name); // Unlike unsent moves, it is no reason to keep the page open.
  recentGames();
  all("#recorded span").forEach((promise) => promise.hidden = !load(name));
}
