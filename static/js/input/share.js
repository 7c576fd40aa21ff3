// Copying and sharing the link to a game, a room or a player's records.
import { notify } from "../board/messages.js";
import { absolute, announce, find, gameData, main, phrase, within } from "../page.js";

/**
 * Plain HTTP has no navigator.clipboard. If this fails too, the text stays selected for the player.
 * @param {HTMLElement} button @param {string} text
 */
function copyBySelection(button, text) {
  const field = document.createElement("input");
  find("#link")?.remove();
  Object.assign(field, { id: "link", value: text, readOnly: true });
  field.setAttribute("aria-label", phrase("link"));
  button.parentElement?.after(field);
  field.select();
  if (!document.execCommand("copy")) return false;
  field.remove();
  button.focus();
  return true;
}

/** @param {HTMLElement} button @param {string} text */
async function copy(button, text) {
  const bySelection = () => copyBySelection(button, text);
  const copied = await (navigator.clipboard?.writeText(text).then(() => true, bySelection) ??
    bySelection());
  button.textContent = phrase(copied ? "copied" : "not-copied");
  announce(button.textContent);
}

main.addEventListener("click", (event) => {
  const button = within(event, "#copy, #share");
  if (!button) return;
  event.preventDefault();
  // A review's address follows its step.
  const [link, line] = [gameData().address ?? button.dataset.link, button.dataset.line];
  // Only the server can write the link to a game that has just ended.
  if (!link) return notify(phrase("needs-server"));
  const url = absolute(link);
  if (button.id === "share" && navigator.share) {
    navigator.share({ text: line, url }).catch(() => {}); // Cancelled.
  } else copy(button, line ? `${line} ${url}` : url);
});
