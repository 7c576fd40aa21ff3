// Making the next tile gets a moment. It stands outside #game, so that no swap cuts it short.
import { find, gameData, get, part, phrase, set, treasureName, write } from "../page.js";
import { onChange } from "./changes.js";

const FIRST_MILESTONE = 8;
const SHOWN_MS = 2400; // As in the ladder's CSS.

let made = Number(gameData().made);

onChange(({ pressed, slides }) => {
  const [tile, highest] = [slides[0]?.largest ?? 0, Number(gameData().made)];
  const isNew = tile > made && tile >= Math.max(highest, FIRST_MILESTONE) && !find("#result");
  // A quick response can be swapped in before its own move gets here, so only a move raises this.
  made = slides.length ? Math.max(highest, tile) : Math.min(highest, made);
  const isInTheWay = pressed && !slides.length && !find("[data-blocked]") || find("#result");
  if (isNew || isInTheWay) find("#found")?.remove();
  if (!isNew) return;
  const found = part("#found");
  get(".prize", found).classList.add(`v${tile}`);
  set(get(".prize", found), "data-prize", tile);
  write(get("b", found), treasureName(tile) || phrase("made", { tile: String(tile) }));
  get("#game").after(found);
  setTimeout(() => found.remove(), SHOWN_MS);
});
