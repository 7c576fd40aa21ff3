// The page, its sentences and its parts, all as the server wrote them.

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement | null} */
export const find = (selector, root = document) => root.querySelector(selector);

/** For an element that is always there. @param {string} selector @param {ParentNode} root */
export const get = (selector, root = document) => /** @type {HTMLElement} */ (find(selector, root));

/** @param {string} selector @param {ParentNode} root */
export const all = (
  selector,
  root = document,
) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

// What templates/shared/scripts.html has packed away from browsers that don't get this far.
for (const packed of all("[type='text/html']")) packed.outerHTML = packed.textContent;

export const main = get("main");
export const preferences = document.documentElement.dataset;

export function chosenPreferences() {
  const { look: _, ...chosen } = preferences;
  return /** @type {Record<string, string>} */ (chosen);
}

/** @type {Site} */
export const site = JSON.parse(get("#site").textContent);
const plurals = new Intl.PluralRules(document.documentElement.lang);

/** With the server's separators, from which a browser's may differ. @param {number | string} value */
export const number = (value) =>
  value.toLocaleString("en").replace(/[,.]/g, (mark) => site.separators[Number(mark === ".")]);

/** @param {string} name @param {Record<string, string | number>} values */
export function phrase(name, values = {}) {
  const [forms, kind] = [site.phrases[name], plurals.select(Number(values.count))];
  const form = site.counts.findIndex((count) => plurals.select(count) === kind);
  const text = typeof forms === "string" ? forms : String(forms.at(form));
  return text.replace(/{(\w+)}/g, (_, slot) => {
    const value = values[slot];
    return typeof value === "number" ? number(value) : value;
  });
}

/** A copy of one of the page's spare parts. @param {string} selector */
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
  else element.setAttribute(name, String(value));
}

/** To a screen reader, in the one live region. @param {string} text */
export const announce = (text) => find("#live")?.replaceChildren(text);

/** @param {string} name @param {unknown} [detail] @param {Element} target */
export const emit = (name, detail, target = main) =>
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));

/** @param {string} name @param {(event: CustomEvent) => void} listener */
export const on = (name, listener) =>
  main.addEventListener(name, /** @type {EventListener} */ (listener));

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
