// Rooms and recent games have a name each in the browser's storage.
import { PREFIX, store } from "./storage.js";

/** @param {string} start */
export function namesFrom(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} start @param {string} [spared] */
export function forget(start, spared) {
  for (const name of namesFrom(start)) if (name !== spared) store(name, null);
}
