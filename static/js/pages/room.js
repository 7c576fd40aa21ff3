// A race room, whose page runs race.js too.
import "../main.js";
import { onChange } from "../board/changes.js";
import "../requests/polls.js";
import { find } from "../page.js";

// A question mustn't outlast what it was about.
onChange(({ ended }) => {
  if (ended) find("#leaving[open] button")?.click();
  if (find(".count")) find("#question button")?.click();
});

/** Focuses the main button, so that a watcher's Enter or a remote's OK presses it. */
function focusForWatcher() {
  if (find("[data-mine]") || find("main :focus")) return;
  find("#game .primary")?.focus({ preventScroll: true });
}
onChange(focusForWatcher);
focusForWatcher();

/** @type {WakeLockSentinel | null | undefined} */
let lock;

/** Browsers drop the lock whenever the page is hidden. Safari grants it only after a tap or key. */
async function stayAwake() {
  if (document.hidden || lock?.released === false) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}
for (const name of ["visibilitychange", "pointerup", "keydown"]) {
  document.addEventListener(name, stayAwake);
}
stayAwake();
