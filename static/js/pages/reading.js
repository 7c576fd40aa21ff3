// What every page without a game does.
import { beginDelivery, waiting } from "../game/courier.js";
import { main } from "../page.js";
import "./site.js";

if (waiting() && !("erased" in main.dataset)) beginDelivery(false);
