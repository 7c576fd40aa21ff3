// A game page: the inputs, and arriving and leaving without losing a move.
import { pause } from "../board/exchange.js";
import { notify } from "../board/notices.js";
import "./buttons.js";
import { NO_COOKIES, reconnecting } from "./delivery.js";
import "./keys.js";
import "./preferences.js";
import { askQuestion } from "./present.js";
import { drained } from "./queue.js";
import "./slips.js";
import "./swipes.js";

const LEAVE_WITHIN_MS = 3000;

askQuestion();
if (!navigator.cookieEnabled) notify(NO_COOKIES);
// A notice in the address has been shown; a reload shouldn't repeat it.
if (location.search) history.replaceState(null, "", location.pathname);

// A page restored by Back may show an old board.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || reconnecting()) return;
  event.preventDefault();
  await Promise.race([drained(), pause(LEAVE_WITHIN_MS)]);
  location.assign(link.href);
});
