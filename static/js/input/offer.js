// Makes the one offer to keep games on this device.
import { onChange } from "../board/changes.js";
import { find, gameData, get, main, phrase, preferences } from "../page.js";

const MOVES_SHOWN = 40;
// It shares its place with these, which come first.
const OTHER_NEWS = "#result, [data-hint], #choosing, .strip .opening, .notice:not(:empty)";

let movesLeft = 0;

/** @param {number} moves Made since it was last drawn. */
function draw(moves) {
  const offer = find("#offer");
  if (!offer) return;
  if (gameData().notice === "offer" && !movesLeft && preferences.keep !== "yes") {
    movesLeft = MOVES_SHOWN;
    get("#live").append(` ${phrase("offer")}`);
  }
  const hasFocus = offer.contains(document.activeElement);
  if (!offer.hidden && !hasFocus) movesLeft -= moves;
  offer.hidden = !movesLeft || Boolean(find(OTHER_NEWS));
  if (offer.hidden && hasFocus) main.focus({ preventScroll: true });
}

onChange(({ slides }) => draw(slides.length));
draw(0);
