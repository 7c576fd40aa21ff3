// The ledger delivers games that were finished offline, and erasing clears the browser's storage.
import { mark } from "../board/notices.js";
import { beginDelivery, waiting } from "../game/courier.js";
import { markOpen, store } from "../game/storage.js";
import { main, on, site } from "../page.js";
import "./offline.js";
import "./unsent.js";

if ("erased" in main.dataset) {
  mark.hidden = true;
  for (const name of [...site.modes, "settings", "sender"]) store(name, null);
  markOpen(false);
} else if (waiting()) {
  beginDelivery(false);
  on("waiting", () => waiting() || location.reload());
}
