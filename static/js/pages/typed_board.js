// Any board's form. A board that is pasted into any cell fills them all.
import "../main.js";
import { get, main, onHtmx, ownPath } from "../page.js";

const ONE_TILE = /^\s*[\d,.]{0,7}\s*$/;

// A field would drop the line breaks, so the server reads the text as it was copied.
main.addEventListener("paste", (event) => {
  const board = event.clipboardData?.getData("text") ?? "";
  if (ONE_TILE.test(board)) return;
  event.preventDefault();
  const address = `${ownPath()}?${new URLSearchParams({ board, edit: "yes" })}`;
  htmx.ajax("GET", address, { target: "#game", select: "#game", swap: "outerHTML" });
});

// The address contains what was typed, so it outlasts a reload, Back and a change of language.
function saveInAddress() {
  const fields = new URLSearchParams({ edit: "yes" });
  for (const [name, value] of new FormData(/** @type {HTMLFormElement} */ (get("#game")))) {
    fields.append(name, String(value));
  }
  history.replaceState(null, "", `${ownPath()}?${fields}`);
}
main.addEventListener("input", saveInAddress);
onHtmx("htmx:after:swap", saveInAddress);
