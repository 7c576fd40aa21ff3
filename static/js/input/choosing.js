// Choosing a token's tiles by keyboard, and where the focus is meanwhile.
import { errand, setErrand } from "../game/courier.js";
import { inOrder, isHolding } from "../game/play.js";
import { find, get, on, site } from "../page.js";
import { isTheBrowsers } from "./panels.js";

const { size } = site.rules;
const OPEN = "#picker button:not([aria-disabled])";
/** @type {Record<string, number>} */
const STRIDES = { up: -size, down: size, left: -1, right: 1 };

/** The button that started the choice. @type {HTMLElement | null} */
let token = null;

on("steered", ({ detail: direction }) => {
  const from = Number(find("#picker :focus")?.id.replace("pick", "") ?? 0);
  /** @param {number} step */
  const ahead = (step) =>
    Array.from({ length: size ** 2 }, (_, count) => `${OPEN}#pick${from + step * (count + 1)}`)
      .map((tile) => find(tile)).find(Boolean);
  (ahead(STRIDES[direction]) ?? ahead(Math.sign(STRIDES[direction])))?.focus();
});

on("redrawn", () => {
  const picker = find("#picker");
  if (picker && !picker.contains(document.activeElement)) get(OPEN).focus();
  else if (!picker && !find("main :focus")) token?.focus();
  token = picker && get(`#${picker.dataset.token}`);
});

document.addEventListener("keydown", (event) => {
  const { key } = event;
  // Enter and Space are the browser's, unless they are meant for tiles that aren't on offer yet.
  const early = isHolding() && (key === "Enter" || key === " ");
  if (isTheBrowsers(event) || !early && key !== "Escape") return;
  event.preventDefault();
  // Escape needn't wait for the tiles that it declines.
  if (!early && errand?.action === "show" && errand.held?.length === 0) setErrand(null);
  if (!event.repeat) inOrder(() => find(early ? "#picker :focus" : "#cancel")?.click());
}, true);
