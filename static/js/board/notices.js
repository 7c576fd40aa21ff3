// The notice above the board, and the mark that says what isn't saved yet.
import { link } from "../game/link.js";
import { announce, find, get, on, phrase, write } from "../page.js";

// Bad news outlasts the keys that were already on their way.
const GRAVE_MS = 4000;

let notice = "";
let staysUntil = 0;

export const showNotice = () => write(find("#notice"), notice || link.problem);

/** @param {string} text */
export function notify(text, grave = false) {
  [notice, staysUntil] = [text, grave ? performance.now() + GRAVE_MS : 0];
  showNotice();
  announce(text);
}

export function clearNotice() {
  if (performance.now() >= staysUntil) notice = "";
  showNotice();
}

export const mark = get("#mark");

/** @param {string} unsaved What to say of it, or "" if there is nothing. */
export function drawMark(unsaved = "") {
  const [wasHidden, signedOut] = [mark.hidden, link.state === "signed-out"];
  // Once shown, it stays until the server has caught up.
  mark.hidden = link.state === "up" && (wasHidden || !unsaved);
  mark.classList.toggle("signed-out", signedOut);
  const text = signedOut ? `${phrase("signed-out")} ${unsaved}` : unsaved || phrase("offline");
  write(get("span", mark), mark.hidden ? "" : text);
  if (wasHidden && !mark.hidden) find("#live")?.append(` ${text} ${link.problem}`);
}

on("link", () => link.state === "up" ? clearNotice() : showNotice());
