// What every page runs. htmx makes the requests; these modules add what attributes can't say.
import "./unpack.js";
// @ts-types="./htmx.d.ts"
import htmx from "../vendor/htmx.js";
import "./board/sound.js";
import "./input/keys.js";
import "./input/preferences.js";
import "./input/swipes.js";
import "./requests/polls.js";

// htmx would wait a moment, in which a press would still be a page load.
htmx.process(document.body);

// A page restored by Back may show an old board, or old settings.
addEventListener("pageshow", (event) => event.persisted && location.reload());
