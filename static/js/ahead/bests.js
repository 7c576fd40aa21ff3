// The offline pages hold no best score, so the page keeps them in a cookie that it can read.
import { readCookie, writeCookie } from "../storage.js";

const SECONDS = 400 * 24 * 60 * 60; // As long as the records.

const known = () => new URLSearchParams(readCookie("bests"));

/** @param {string} mode */
export const knownBests = (mode, all = known()) => all.get(mode)?.split(".").map(Number) ?? null;

/** The server's word on every mode's. @param {string} bests */
export const setBests = (bests) => writeCookie("bests", bests, SECONDS);

/** Never lowers one, since this tab may be behind. @param {string} mode @param {number[]} shown */
export function raiseBests(mode, shown) {
  const all = known();
  const before = knownBests(mode, all);
  const raised = shown.map((best, at) => Math.max(best, before?.[at] || 0)).join(".");
  if (raised === all.get(mode)) return;
  all.set(mode, raised);
  setBests(String(all));
}
