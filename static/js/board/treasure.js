// A new treasure is shown for a while. It stands outside #game, so that no swap cuts it short.
import { find, get, part, treasureName, write } from "../page.js";
import { onChange } from "./changes.js";

const SHOWN_MS = 2400; // As in shelf.css.

onChange(({ pressed, slides: [slide] }) => {
  const tile = slide?.found;
  if (tile || pressed && !slide && !find("[data-blocked]") || find("#result")) {
    find("#found")?.remove();
  }
  if (!tile || find("#result") || !find(".solo.festive")) return;
  const found = part("#found");
  get(".prize", found).classList.add(`v${tile}`);
  write(get("b", found), treasureName(tile));
  get("#game").after(found);
  setTimeout(() => found.remove(), SHOWN_MS);
});
