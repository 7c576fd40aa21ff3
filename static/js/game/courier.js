// Takes every mode's unsent input, and changed settings, to the server: in order, and once.
// Overlapping requests would read the same cookie, so one tab sends: the one last used.
import { emit, preferences, site } from "../page.js";
import { exchange, hangUp } from "./link.js";
import { answered, empty, nextOrder, orphan } from "./outbox.js";
import { load, markOpen, PREFIX, store, unstored, wasClosed } from "./storage.js";

const tab = Math.random().toString(36).slice(2, 10);
/** @type {Errand} Only fetches the board. */
export const REFRESH = { action: "show", fields: [], count: 0 };

/** Each mode's, this page's first. @type {Record<string, Outbox | null>} */
export const boxes = Object.fromEntries(
  [site.mode ?? site.home, ...site.modes].map((mode) => [mode, load(mode)]),
);
/** @type {Record<string, string>} */
export let settings = load("settings") ?? {};
/** @type {Errand | null} */
export let errand = null;
let running = false;

export const unsent = () => Object.values(boxes).flatMap((box) => box?.unsent ?? []);

export const waiting = () =>
  Object.values(boxes).reduce((sum, box) => sum + (box?.unsent.length ?? 0), 0) +
  Object.keys(settings).length + Number(errand !== null && errand !== REFRESH);

/** @param {string} mode @param {Outbox | null} box */
export function setBox(mode, box) {
  store(mode, boxes[mode] = box);
  deliver();
}

/** @param {Record<string, string>} changes */
export function changeSettings(changes) {
  takeOver();
  store("settings", settings = { ...settings, ...changes });
  deliver();
}

/** There is one at a time, and the latest counts. @param {Errand | null} next */
export function setErrand(next) {
  errand = next;
  deliver();
}

// A tab that can't store is on its own: no other knows its input.
const isSender = () => (load("sender") ?? tab) === tab || unstored.size > 0;

export function takeOver() {
  if (load("sender") === tab) return;
  if (!isSender()) reread();
  store("sender", tab);
  deliver();
}

function reread() {
  for (const [mode, box] of Object.entries(boxes)) {
    if (!unstored.has(mode)) boxes[mode] = load(mode) ?? (box && empty(box.rules, box.confirmed));
  }
  if (!unstored.has("settings")) settings = load("settings") ?? {};
}

async function deliver() {
  emit("waiting");
  if (running) return;
  running = true;
  await Promise.resolve(); // Whatever else the caller changes goes too.
  try {
    while (isSender()) {
      const mode = Object.keys(boxes).find((each) => boxes[each]?.unsent.length);
      if (Object.keys(settings).length) await sendSettings(settings);
      else if (errand && !boxes[site.mode]?.unsent.length) await send(site.mode, errand);
      else if (mode) await send(mode, nextOrder(/** @type {Outbox} */ (boxes[mode])));
      else break;
      emit("waiting");
    }
  } finally {
    running = false;
  }
}

/** @param {Record<string, string>} sent */
async function sendSettings(sent) {
  const post = () => exchange("POST", `${site.root}settings`, Object.entries(sent), [204, 400]);
  // A 400 is final, or a setting that this release doesn't know would hold up every move.
  // Keep rewrites every game's cookie, and the largest don't all fit in one answer.
  if (!await post() || sent.keep && !await post()) return;
  if (sent.keep) store("keep", sent.keep);
  if (settings === sent) store("settings", settings = {});
  emit("settings-sent", sent);
}

/** @param {string} mode @param {Order} order */
async function send(mode, order) {
  /** @type {(action: string, fields: string[][]) => Promise<Answer | null>} */
  const post = (action, fields) => exchange("POST", `${site.root}${mode}/${action}`, fields);
  const turn = order === REFRESH ? "" : boxes[mode]?.confirmed?.turn ?? "";
  let answer = await post(order.action, [...order.fields, ["turn", turn], ["tab", tab]]);
  // That answer dealt a game. It counts only if the browser has kept its cookie.
  if (answer?.data.notice === "gone") answer = await post("show", [["notice", "replaced"]]);
  const box = boxes[mode];
  if (!answer || !box || !isSender()) return;
  const { state = "null", notice } = answer.data;
  const next = notice === "gone"
    ? empty(box.rules, box.confirmed ?? box.shown)
    : answered(box, order.count, JSON.parse(state), notice);
  const wanted = order === errand;
  if (wanted || errand === REFRESH && !order.count) errand = null;
  store(mode, boxes[mode] = { ...next, answeredAt: Date.now() });
  emit("answer", { mode, answer, order, wanted });
}

/** @param {boolean} offline Whether the server can't be asked what became of the games. */
export function beginDelivery(offline) {
  takeOver();
  const gamesEnded = wasClosed() && (load("keep") ?? preferences.keep) !== "yes";
  for (const [mode, box] of Object.entries(boxes)) {
    if (!box || !gamesEnded) continue;
    if (!box.unsent.length && !box.lost) setBox(mode, null);
    else if (offline) setBox(mode, orphan(box));
  }
  markOpen(true);
}

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX) || isSender()) return;
  hangUp();
  // The other tab has the answers now. This one asks for the board when it is next in use.
  if (site.mode && waiting()) errand = REFRESH;
  reread();
  emit("waiting");
  // Of the tabs that are left, whichever is first.
  const inherit = () => load("sender") === "" && waiting() && takeOver();
  setTimeout(inherit, 100 + 500 * Math.random());
});

addEventListener("pagehide", () => load("sender") === tab && store("sender", ""));
addEventListener("beforeunload", (event) => {
  if (!unstored.size || !waiting()) return;
  event.preventDefault();
  event.returnValue = true; // Older browsers go by this.
});
