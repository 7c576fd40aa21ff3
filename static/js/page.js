// The page, its sentences and its parts, all as the server wrote them.

// Of our modules, this runs first. If it throws, no other does, and the page keeps its plain forms.
if (document.querySelector("[type='text/html']")) {
  throw new Error("early.js found this browser too old for the scripts, or didn't load.");
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement | null} */
export const find = (selector, root = document) => root.querySelector(selector);

/** For an element that is always there. @param {string} selector @param {ParentNode} root */
export const get = (selector, root = document) => /** @type {HTMLElement} */ (find(selector, root));

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** The link by which this click would leave the page. @param {MouseEvent} event */
export const linkOf = (event) =>
  event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented
    ? null
    : /** @type {HTMLAnchorElement | null} */ (within(
      event,
      "a[href]:not([hx-get], [data-opens])",
    ));

/** Stops htmx and the browser from acting on any click that passes the test. */
export const swallowClicks = (/** @type {(event: MouseEvent) => unknown} */ test) =>
  addEventListener("click", (event) => {
    if (!test(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);

export const main = get("main");
export const preferences = document.documentElement.dataset;

/** The data attributes of the game's HTML. */
export const gameData = () => find("#game")?.dataset ?? {};

/** For a race's `clock` field: whether this page can still make moves. */
export const pageClock = () => gameData().timeLeft === "0" ? "ended" : "running";

/** The boards that are played on this device. @param {ParentNode} root */
export const ownBoards = (root = document) => all("[data-board]:not([data-rival])", root);

/** @type {Site} */
export const site = JSON.parse(get("#site").textContent);
const plurals = new Intl.PluralRules(document.documentElement.lang);

// A score must not change its look when the server confirms it. Left alone, browsers don't group
// four digits in Spanish, and their separator differs from Babel's in Austria and Switzerland.
function numberWriter(/** @type {number} */ minimumFractionDigits) {
  const format = new Intl.NumberFormat(site.locale, {
    useGrouping: "always",
    minimumFractionDigits,
  });
  return (/** @type {number} */ value) =>
    format.formatToParts(value)
      .map((part) => part.type === "group" ? site.groupSymbol : part.value).join("");
}

export const number = numberWriter(0);
export const withOneDecimal = numberWriter(1);

/** A sentence of game/web/text/phrases.py. @param {string} name */
export function phrase(name, /** @type {Record<string, string | number>} */ values = {}) {
  const forms = site.phrases[name];
  const isLike = (/** @type {number} */ count) =>
    plurals.select(count) === plurals.select(Number(values.count));
  const text = typeof forms === "string" ? forms : String(forms.at(site.counts.findIndex(isLike)));
  return text.replace(/{(\w+)}/g, (_, slot) => {
    const value = values[slot];
    return typeof value === "number" ? number(value) : value;
  });
}

/** Tiles above the last treasure have its name. @type {(tile: number) => string} */
export const treasureName = (tile) =>
  tile < 2 ? "" : site.phrases[`treasure-${tile}`]?.toString() ?? treasureName(tile / 2);

/** A copy of one of the spare parts in the page's template. @param {string} selector */
export function part(selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (get("#parts"));
  return document.importNode(get(selector, content), true);
}

/** @param {Element | null} element @param {string} text */
export function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** Sets an attribute, or removes it. @param {Element} element @param {string} name */
export function set(element, name, /** @type {unknown} */ value) {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {string} tag @param {Record<string, unknown>} attributes */
export function element(tag, attributes) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) set(made, name, value);
  return made;
}

/** Has a screen reader say the text. @param {string} text */
export const announce = (text) => find("#live")?.replaceChildren(text);

/** The full URL, without a bookmark's `name:password@`, which `fetch` refuses. */
export const absolute = (/** @type {string} */ path) => new URL(path, location.origin).href;

/** This page's path. With a double slash at its start, it would name another host. */
export const ownPath = () => location.pathname.replace(/\/+/g, "/");

/** @type {(name: `htmx:${string}`, listener: (ctx: Context, event: CustomEvent) => void) => void} */
export const onHtmx = (name, listener) =>
  document.addEventListener(name, (event) => {
    if (event instanceof CustomEvent) listener(event.detail.ctx, event);
  });

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const nextFrame = () => new Promise(requestAnimationFrame);

/** Resolves once the next frame is drawn, as the one after it begins. A hidden tab draws none. */
export const frameDrawn = () => Promise.race([nextFrame().then(nextFrame), pause(100)]);
