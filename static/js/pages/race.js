// A race, on one screen or in a room.
import "../main.js";
import { onChange } from "../board/changes.js";
import "../board/clock.js";
import "../input/rematch.js";
import "../input/share.js";
import "../requests/polls.js";
import { find, gameData, onHtmx } from "../page.js";

// Start was pressed before the scripts had loaded. The page's own reload would come at "Go!".
if (find("head > [http-equiv=refresh]")) location.replace(location.pathname);

/** The seat that the page had when it last polled. @type {string | undefined} */
let seatAtPoll;
onHtmx("htmx:before:request", ({ sourceElement }) => {
  if (sourceElement.id === "poll") seatAtPoll = gameData().seat;
});

// A room's poll and a racer's press may overtake each other. A poll mustn't undo what is newer.
onHtmx("htmx:before:swap", ({ sourceElement }, event) => {
  const answer = find("#game", event.detail.tasks[0]?.fragment)?.dataset;
  const gained = Number(answer?.version) - Number(gameData().version);
  const isPoll = sourceElement.id === "poll";
  const wipesNotice = isPoll && gained === 0 && gameData().notice;
  // One that left before a join was answered had no cookie for the seat.
  const wipesSeat = isPoll && seatAtPoll !== gameData().seat;
  if (gained < 0 && !answer?.notice || wipesNotice || wipesSeat) event.preventDefault();
});

onChange(({ ended }) => ended && find("#leaving[open] button")?.click());

/** So that a watcher's Enter, or a remote's OK, does the one thing that there is to do. */
function focusForWatcher() {
  if (find("[data-mine], .race") || find("main :focus")) return;
  find("#game .primary")?.focus({ preventScroll: true });
}
onChange(focusForWatcher);
focusForWatcher();
