// The notice above the board.
import { link } from "../game/link.js";
import { announce, find, on, write } from "../page.js";

// Bad news outlasts the keys that were already on their way.
const GRAVE_MS = 4000;

let notice = "";
let staysUntil = 0;

export const showNotice = () => write(find("#notice"), notice);

/** @param {string} text */
export function notify(text, grave = false) {
  [notice, staysUntil] = [text, grave ? performance.now() + GRAVE_MS : 0];
  showNotice();
  announce(text);
}

export function clearNotice() {
  if (performance.now() < staysUntil) return;
  notice = "";
  showNotice();
}

on("link", () => {
  if (link.problem) notify(link.problem, true);
  else if (link.state === "up") clearNotice();
});
