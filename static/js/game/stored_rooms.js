// Each room has an outbox in the browser's storage, which would otherwise stay for ever.
import { PREFIX, store } from "./storage.js";

/** @param {string} [spared] */
export function forgetRooms(spared) {
  try {
    for (const key of Object.keys(localStorage)) {
      const name = key.slice(PREFIX.length);
      if (key.startsWith(`${PREFIX}room/`) && name !== spared) store(name, null);
    }
  } catch {
    // No storage, so nothing to forget.
  }
}
