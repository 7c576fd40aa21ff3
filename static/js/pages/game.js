// Any page on which a game is played.
import "../main.js";
import { notify } from "../board/notice.js";
import { keepAtHome } from "../input/preferences.js";
import { phrase } from "../page.js";

if (!navigator.cookieEnabled) notify(phrase("no-cookies"), true);
if (location.hash === "#needs-server") notify(phrase("needs-server"));
// A notice in the address has been shown; a reload shouldn't repeat it.
const stay = new URLSearchParams(location.search).has("stay") ? "?stay" : "";
history.replaceState(null, "", location.pathname.replace(/\/offline$/, "") + stay);
addEventListener("load", keepAtHome);
