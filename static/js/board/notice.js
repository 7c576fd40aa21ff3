// A notice of the page's own, in the place of the server's.
import { announce, find, write } from "../page.js";

// Bad news outlasts the keys that were already on their way.
const LASTING_MS = 4000;

const notice = { text: "", staysUntil: 0 };

/** @param {string} text */
export function notify(text, lasting = false) {
  Object.assign(notice, { text, staysUntil: lasting ? performance.now() + LASTING_MS : 0 });
  restoreNotice();
  announce(text);
}

export function clearNotice() {
  if (performance.now() >= notice.staysUntil) notice.text = "";
  write(find("#notice"), notice.text);
}

/** Even a lasting one, when it is no longer true. */
export function dropNotice() {
  notice.staysUntil = 0;
  clearNotice();
}

/** After a swap, which knows nothing of it. */
export const restoreNotice = () => notice.text && write(find("#notice"), notice.text);
