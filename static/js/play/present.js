// After a swap: the question, the focus and what is announced.
import { game, main } from "../board/exchange.js";
import { announce } from "../board/notices.js";

const MILESTONE_MS = 1500;
const OFFER_MOVES = 40;

const byId = (id) => document.getElementById(id);
let focused = null; // The last control of the game to have had the focus.
let token = null; // The button that started a choice of tiles.

main.addEventListener("focusin", ({ target }) => {
  if (!target.closest("dialog")) focused = target;
});

export function askQuestion() {
  const question = byId("question");
  if (!question?.open || question.matches(":modal")) return;
  question.removeAttribute("open");
  question.showModal();
  question.onclose = () => (focused?.isConnected ? focused : byId("new-game")).focus();
}

function keepFocus(wasChoosing, ended) {
  const choices = byId("picker");
  const lost = [document.body, main].includes(document.activeElement);
  if (choices) {
    token = byId(byId("pick").getAttribute("action").endsWith("freeze") ? "freeze" : "swap");
    if (!choices.contains(document.activeElement)) choices.querySelector("button").focus();
    return;
  }
  if (lost && wasChoosing) token?.focus();
  else if (lost && (ended || focused?.isConnected === false))
    (byId("result") ?? main).focus({ preventScroll: true });
  token = null;
}

// Call before a request; call what it returns after the swap. That says whether the game just ended.
export function presenting() {
  const wasOver = byId("result");
  const wasChoosing = byId("picker");
  return () => {
    const ended = !wasOver && byId("result");
    keepFocus(wasChoosing, ended);
    askQuestion();
    const news = game().querySelector("[data-hint], #choosing span");
    const texts = [byId("notice"), news, ended].map((element) => element?.textContent);
    announce([game().dataset.said, ...texts].filter(Boolean).join(" "));
    if (game().dataset.notice === "offer") offerKeeping();
    main.dispatchEvent(new CustomEvent("swapped", { detail: { ended: Boolean(ended) } }));
    return Boolean(ended);
  };
}

function offerKeeping() {
  const offer = byId("offer");
  // They share a place, and a new treasure's name comes first.
  setTimeout(() => (offer.hidden = false), game().querySelector(".news") ? MILESTONE_MS : 0);
  let ignored = 0;
  main.addEventListener("swapped", () => {
    if (offer.offsetParent && ++ignored > OFFER_MOVES && !offer.matches(":focus-within"))
      offer.hidden = true;
  });
}
