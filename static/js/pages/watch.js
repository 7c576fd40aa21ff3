// A room's page for someone with no seat: it shows the server's news as it comes.
import { followServer, told } from "../board/clock.js";
import { clearNotice, notify } from "../board/notices.js";
import { drawRivals } from "../board/rivals.js";
import { swap } from "../game/link.js";
import { askForNews, hasWrongLink, noteSeen } from "../game/news.js";
import { announce, find, on, phrase } from "../page.js";
import "./reading.js";
import "./share.js";

function swapped() {
  followServer();
  drawRivals();
  noteSeen(told().version);
  // So that Enter, or a remote's OK, does the one thing that there is to do.
  if (document.activeElement === document.body) {
    find("#game .primary")?.focus({ preventScroll: true });
  }
}

on("news", ({ detail: { root, outdated } }) => {
  if (outdated || root.dataset.seat) return location.reload(); // Another tab has joined.
  const wasOver = find("#result");
  swap({ html: root.outerHTML });
  swapped();
  clearNotice();
  if (!wasOver) announce(find("#result")?.textContent ?? "");
});
on("no-news", () => find("#notice:empty") && notify(phrase("offline")));

if (!navigator.cookieEnabled) notify(phrase("no-cookies"), true);
if (hasWrongLink()) askForNews();
swapped();
