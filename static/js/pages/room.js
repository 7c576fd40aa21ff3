// A race room, whose page runs race.js too.
import "../main.js";
import { onChange } from "../board/changes.js";
import { fanfare, sound } from "../board/sound.js";
import "../requests/polls.js";
import { find, onHtmx } from "../page.js";

// A question mustn't outlast what it was about.
onChange(({ ended }) => {
  if (ended) find("#leaving[open] button")?.click();
  if (find(".count")) find("#question button")?.click();
});

let lastCall = find("[data-call]")?.id;

onChange(({ ended }) => {
  const [call, champion] = [find("[data-call]"), find("#champion")];
  if (call?.dataset.call === "lead" && call.id !== lastCall) sound([5, 7, 10], { pace: 0.09 });
  lastCall = call?.id ?? lastCall;
  if (ended && champion) {
    setTimeout(fanfare, 1000 * parseFloat(getComputedStyle(champion).animationDelay));
  }
});

// The field saves itself when it loses the focus, but a race may start before that.
onHtmx("htmx:before:swap", (_, { detail }) => {
  const field = /** @type {HTMLInputElement | null} */ (find("#name[hx-post]:focus"));
  const isUnsaved = field && field.value !== field.defaultValue;
  if (isUnsaved && !find("#name", detail.tasks[0]?.fragment)) htmx.trigger(field, "change");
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
