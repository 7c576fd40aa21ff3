// A practice game, by the rules of any mode that has reviews.
import "../board/crowning.js";
import { free } from "../board/free.js";
import { notify } from "../board/notices.js";
import "../board/sparkle.js";
import { workshop } from "../board/workshop.js";
import { get, on, phrase, site } from "../page.js";
import { start } from "./game.js";

start(site.rules.openEnded ? free : workshop);

// Another tab may start one by another mode's rules, which this page can't draw.
const { practises } = get("#game").dataset;
on("answer", ({ detail }) => {
  if ((detail.answer.data.practises ?? practises) !== practises) location.replace("?replaced");
});
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.name.endsWith("?replaced")) notify(phrase("stale"), true);
