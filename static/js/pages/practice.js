// A practice game, in either look.
import { notify } from "../board/notices.js";
import { get, on, phrase } from "../page.js";
import "./workshop.js";

// Another tab may start one by the other mode's rules, which this page can't draw.
const { practises } = get("#game").dataset;
on("answer", ({ detail }) => {
  if ((detail.answer.data.practises ?? practises) !== practises) location.replace("?replaced");
});
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.name.endsWith("?replaced")) notify(phrase("stale"), true);
