// The link that takes a player's records to another device.
import { exchange, swap } from "../game/link.js";
import { get } from "../page.js";
import "./reading.js";
import "./share.js";

// A proxy may have hidden this address from the server. A request through htmx names it.
if (!get("#game").dataset.address?.startsWith(`${location.origin}/`)) {
  exchange("GET", location.pathname, []).then((answer) => answer && swap(answer));
}
