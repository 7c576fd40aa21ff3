// A practice game, in either look.
import { get, on } from "../page.js";
import "./workshop.js";

// Another tab may start one by the other mode's rules, which this page can't draw.
const { practises } = get("#game").dataset;
on("answer", ({ detail }) => {
  if ((detail.answer.data.practises ?? practises) !== practises) location.reload();
});
