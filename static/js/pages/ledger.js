// The ledger shows games that were finished offline, and erasing clears the browser's storage.
import { mark } from "../board/notices.js";
import { waiting } from "../game/courier.js";
import { markOpen, store } from "../game/storage.js";
import { forgetRooms } from "../game/stored_rooms.js";
import { tabs } from "../input/preferences.js";
import { chosenPreferences, main, on, site } from "../page.js";
import "./reading.js";

if ("erased" in main.dataset) {
  mark.hidden = true;
  for (const name of [...site.modes, "settings", "sender"]) store(name, null);
  forgetRooms();
  markOpen(false);
  tabs.postMessage(chosenPreferences());
} else if (waiting()) on("waiting", () => waiting() || location.reload());
