// A racer's page in a room. Their own board is played like any game; the rest is the server's news.
// @ts-types="../htmx.d.ts"
import htmx from "../../vendor/htmx.js";
import { boards, describe, drawBoard } from "../board/board.js";
import { told } from "../board/clock.js";
import { clearNotice } from "../board/notices.js";
import { drawRivals } from "../board/rivals.js";
import { link } from "../game/link.js";
import { askForNews, hasWrongLink, noteSeen } from "../game/news.js";
import { ask, inOrder, isHolding, refresh } from "../game/play.js";
import { status, total } from "../game/predictor.js";
import { forget } from "../game/stored_names.js";
import { all, announce, find, get, main, number, on, phrase, site, write } from "../page.js";
import { startRacing } from "./racing.js";
import "./share.js";

const { seat } = told();
/** The latest news, which may be newer than a move's answer. @type {HTMLElement | undefined} */
let latest;
const stage = () => find(".lobby .state")?.textContent ?? told().phase;
let lastStage = stage();
/** The button whose request is under way. */
let pressed = "";

/** @type {GameScreen["draw"]} */
function drawOwn(race, before, move) {
  const [position] = race.positions;
  const state = status(site.rules, position);
  const running = told().phase === "running";
  const shown = state === "lost" ? "stuck" : "playing";
  drawBoard(0, race, before, running ? shown : String(boards()[0].dataset.status), move);
  if (!running) return "";
  write(find("#score"), number(total(position.score)));
  const lines = { playing: "racing", lost: "deadlocked", won: "race-awaited" };
  write(find(".state"), phrase(lines[state]));
  return move ? `${describe(race, move)} ${state === "lost" ? phrase("stuck") : ""}`.trim() : "";
}

/** @param {DOMStringMap} game */
const seedOf = (game) => JSON.parse(String(game.state)).seed;

/** @param {DOMStringMap} news */
const isOfThisRace = (news) =>
  news.phase === "running" && told().phase === "running" && seedOf(news) === seedOf(told());

function showLatest() {
  if (!latest || !isOfThisRace(latest.dataset)) return;
  if (Number(latest.dataset.version) <= Number(told().version)) return;
  for (const { id, outerHTML } of all("[data-live]", latest)) {
    htmx.swap({ text: outerHTML, target: get(`#${id}`), swap: "outerMorph", sourceElement: main });
  }
  told().version = latest.dataset.version;
}

function swapped() {
  if (told().seat !== seat) return location.reload(); // Without a seat, it is a watcher's page.
  showLatest();
  drawRivals();
  noteSeen(told().version);
  // A rival's Start is as good as one's own.
  if (told().notice === "already-started" || stage() !== lastStage && !told().notice) clearNotice();
  if (stage() !== lastStage && find(".lobby")) announce(String(stage()));
  lastStage = stage();
}

// Anything but rivals' moves concerns this racer's board too, so it comes in order with the moves.
on("news", ({ detail: { root, outdated } }) => {
  latest = root;
  const sameControls = !find("#skip", root) === !find("#skip");
  if (isOfThisRace(root.dataset) && sameControls && !outdated) swapped();
  else refresh();
});
on("no-news", refresh);
on("link", () => link.problem && askForNews());

main.addEventListener("submit", (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.name !== "do") return;
  event.preventDefault();
  event.stopPropagation();
  const [action, query] = button.value.split("?");
  if (button.hasAttribute("inert") || isHolding() && button.id === pressed) return;
  pressed = button.id;
  inOrder(() => ask(action, new URLSearchParams(query)));
}, true);

forget("room/", site.mode);
startRacing(drawOwn, swapped);
if (hasWrongLink()) refresh();
