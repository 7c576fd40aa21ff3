// Choosing a token's tiles by keyboard, and where the focus is meanwhile.
import "../main.js";
import { onChange } from "../board/changes.js";
import { find, get, swallowClicks, within } from "../page.js";
import { hasHeldInput, inOrder, isHolding } from "../requests/queue.js";
import { isLeftToBrowser } from "../input/dialogs.js";

const OPEN = "#picker button:not([aria-disabled])";

/** The button that started the choice. @type {HTMLElement | null} */
let token = null;

// While tiles are on offer, a direction plays no move. It takes the focus to the next tile.
swallowClicks((event) => {
  const direction = find("#picker") && within(event, ".pad button")?.getAttribute("value");
  if (!direction) return false;
  const size = Number(get(".board").dataset.size);
  const stride = Number({ up: -size, down: size, left: -1, right: 1 }[direction]);
  const from = Number(find("#picker :focus")?.id.replace("pick", "") ?? 0);
  /** @param {number} step */
  const ahead = (step) =>
    Array.from({ length: size ** 2 }, (_, count) => `${OPEN}#pick${from + step * (count + 1)}`)
      .map((tile) => find(tile)).find(Boolean);
  (ahead(stride) ?? ahead(Math.sign(stride)))?.focus();
  return true;
});

swallowClicks((event) => {
  const isLit = token && find("#picker") && within(event, ".token") === token;
  if (isLit) get("#cancel").click();
  return isLit;
});

onChange(() => {
  const picker = find("#picker");
  if (picker && !picker.contains(document.activeElement)) get(OPEN).focus();
  else if (token && !picker && !find("main :focus")) token.focus();
  token = picker && get(`#${picker.dataset.token}`);
});

document.addEventListener("keydown", (event) => {
  const { key } = event;
  // Enter and Space are the browser's, unless they are meant for tiles that aren't on offer yet.
  const early = isHolding() && (key === "Enter" || key === " ");
  if (isLeftToBrowser(event) || !early && key !== "Escape") return;
  event.preventDefault();
  // Escape needn't wait for the tiles that it declines.
  const asking = find(".token[hx-post*=choose].htmx-request");
  if (!early && asking && !hasHeldInput()) htmx.trigger(asking, "htmx:abort");
  if (!event.repeat) inOrder(() => find(early ? "#picker :focus" : "#cancel")?.click());
}, true);
