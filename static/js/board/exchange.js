// One request through htmx, and the swap of its answer.
import htmx from "../../vendor/htmx.js";
import { afterSwap, beforeSwap } from "./motion.js";

export const main = document.querySelector("main");
export const game = () => document.getElementById("game");
export const boards = (root = document) => [...root.querySelectorAll("[data-board]")];

let current;
const on = (name, handler) => main.addEventListener(`htmx:${name}`, handler);

on("config:request", ({ detail: { ctx } }) => {
  // htmx would join repeated fields with commas.
  ctx.request.body = new URLSearchParams(current.fields);
  ctx.request.timeout = current.timeout;
});

on("after:request", (event) => {
  const { text, response } = event.detail.ctx;
  current.answer.status = response.status;
  // Anything else is somebody else's page, such as a proxy's error.
  if (!/^<\w+ id="(game|problem)"/.test(text)) event.preventDefault();
});

on("before:swap", (event) => {
  const root = event.detail.tasks[0].fragment.firstElementChild;
  const { answer } = current;
  if (root.id === "problem") answer.problem = root.textContent;
  else answer.notice = root.dataset.notice ?? "";
  // The caller decides whether a game that is gone is worth a fresh board.
  if (root.id === "problem" || answer.notice === "gone") return event.preventDefault();
  const next = boards(root);
  current.joins = boards().map((board, index) => beforeSwap(board, next[index]));
});

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Resolves to { status, notice, problem, swapped }; status is 0 if nothing came back in time.
export async function exchange(method, url, options) {
  current = { fields: [], answer: { status: 0 }, ...options };
  await htmx.ajax(method, url, { source: main, target: game(), swap: "outerMorph" });
  current.joins?.forEach(afterSwap);
  return { ...current.answer, swapped: Boolean(current.joins) };
}
