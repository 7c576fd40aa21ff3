// Getting one request through, whatever the network does. `turn` makes it safe to repeat.
import { boards, exchange, main, pause } from "../board/exchange.js";
import { withdraw } from "../board/motion.js";
import { RECONNECTING, notify } from "../board/notices.js";

export const NO_COOKIES = "Cookies are blocked. Allow them for this site to play.";
const TIMEOUTS_MS = [2000, 2000, 4000, 8000];

// Tells this tab's retry from another tab's identical request.
const tab = Math.random().toString(36).slice(2, 10);
let offline = false;
export const reconnecting = () => offline;

// A hidden tab's answer could overwrite the cookie of the tab in use.
async function visible() {
  while (document.hidden) {
    await new Promise((shown) =>
      document.addEventListener("visibilitychange", shown, { once: true }),
    );
  }
}

async function persist(url, fields) {
  for (let failures = 0; ; failures++) {
    await visible();
    const timeout = TIMEOUTS_MS[failures] ?? TIMEOUTS_MS.at(-1);
    const answer = await exchange("POST", url, { fields, timeout });
    const ours = answer.notice !== undefined || answer.problem || answer.status === 204;
    if (ours && answer.status !== 503) {
      if (offline && !answer.swapped) notify("");
      offline = false;
      return answer;
    }
    // One failure is repeated unnoticed, and presses are still collected.
    if (failures) {
      offline = true;
      boards().forEach(withdraw);
      notify(answer.problem ? `Reconnecting… ${answer.problem}` : RECONNECTING);
    }
    await pause(Math.min(failures * 250, 1500));
  }
}

export async function deliver(url, fields) {
  let answer = await persist(url, [...fields, ["turn", boards()[0].dataset.turn], ["tab", tab]]);
  const outdated = ["stale", "gone", "damaged"].includes(answer.notice) || Boolean(answer.problem);
  // That answer came with a new game. Show it only if the browser kept it.
  if (answer.notice === "gone") answer = await persist(main.dataset.show, [["notice", "replaced"]]);
  if (answer.notice === "gone") notify(NO_COOKIES);
  if (answer.problem) notify(answer.problem);
  return { ...answer, outdated };
}
