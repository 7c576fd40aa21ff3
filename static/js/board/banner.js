// The banner that says that the server is out of reach, and what isn't saved yet.
import { find, get, phrase, write } from "../page.js";

const banner = get("#unsaved");
/** @type {{trouble: Answer | null, unsaved: string}} */
const shown = { trouble: null, unsaved: "" };

/** @param {Partial<typeof shown>} changes */
export function showBanner(changes) {
  const { trouble, unsaved } = Object.assign(shown, changes);
  const [wasHidden, signedOut] = [banner.hidden, trouble?.kind === "sign-in"];
  // Once shown, it stays until the server has caught up.
  if (!trouble && wasHidden) return;
  banner.hidden = !trouble && !unsaved;
  // Someone else's 200 may be a page to sign in on, which only loading it can show.
  banner.className = signedOut ? "sign-in" : trouble?.response.ok ? "retry" : "";
  const text = signedOut ? `${phrase("signed-out")} ${unsaved}` : unsaved || phrase("offline");
  write(get("span", banner), banner.hidden ? "" : text);
  if (wasHidden) find("#live")?.append(` ${text}`);
}
