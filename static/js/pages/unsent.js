// Showing what the server has yet to confirm: `data-unsent`, and the mark.
import { drawMark, mark } from "../board/notices.js";
import { unsent, waiting } from "../game/courier.js";
import { link } from "../game/link.js";
import { isMove } from "../game/outbox.js";
import { unstored } from "../game/storage.js";
import { get, main, on, phrase, set } from "../page.js";

function describe() {
  const count = unsent().filter(isMove).length;
  const unsaved = count ? phrase("unsaved-moves", { count }) : phrase("unsaved");
  return unstored.size ? phrase("unstored", { unsaved }) : unsaved;
}

function show() {
  main.dataset.unsent = String(waiting());
  // Signing in must not leave a page that alone holds the input.
  set(get("a", mark), "target", unstored.size > 0 && "_blank");
  if (link.state !== "up" || !mark.hidden) drawMark(waiting() ? describe() : "");
}

mark.hidden = !waiting();
on("waiting", show);
on("link", show);
