// The mark that says what isn't saved yet.
import { link } from "../game/link.js";
import { get, phrase, write } from "../page.js";

const mark = get("#mark");

/** @param {string} unsaved What to say of it, or "" if there is nothing. */
export function drawMark(unsaved = "") {
  const signedOut = link.state === "signed-out";
  // Once shown, it stays until the server has caught up.
  mark.hidden = link.state === "up" && (mark.hidden || !unsaved);
  mark.classList.toggle("signed-out", signedOut);
  const text = signedOut ? `${phrase("signed-out")} ${unsaved}` : unsaved || phrase("offline");
  write(get("span", mark), mark.hidden ? "" : text);
}
