// A race room.
import "./race.js";
import { onChange } from "../board/changes.js";
import "../input/share.js";
import "../requests/polls.js";
import { find } from "../page.js";

// A question mustn't outlast what it was about.
onChange(({ ended }) => {
  if (ended) find("#leaving[open] button")?.click();
  if (find(".count")) find("#question button")?.click();
});

/** So that a watcher's Enter, or a remote's OK, does the one thing that there is to do. */
function focusForWatcher() {
  if (find("[data-mine]") || find("main :focus")) return;
  find("#game .primary")?.focus({ preventScroll: true });
}
onChange(focusForWatcher);
focusForWatcher();

/** Browsers drop the lock whenever the page is hidden, and may refuse it. */
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
