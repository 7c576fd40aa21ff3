// Copying and sharing the link to a replay, a room or a player's records.
import { absolute, announce, find, gameData, get, main, phrase, within } from "../page.js";

const link = () => absolute(String(gameData().address));

/**
 * Plain HTTP has no navigator.clipboard. If this fails too, the link stays selected for the player.
 * @param {HTMLElement} button
 */
function copyBySelection(button) {
  const field = document.createElement("input");
  find("#link")?.remove();
  Object.assign(field, { id: "link", value: link(), readOnly: true });
  field.setAttribute("aria-label", phrase("link"));
  button.parentElement?.after(field);
  field.select();
  if (!document.execCommand("copy")) return false;
  field.remove();
  button.focus();
  return true;
}

/** @param {HTMLElement} button */
async function copy(button) {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(link()).then(() => true, () => copyBySelection(button))
    : copyBySelection(button);
  button.textContent = phrase(copied ? "copied" : "not-copied");
  announce(button.textContent);
}

main.addEventListener("click", (event) => {
  if (within(event, "#copy")) copy(get("#copy"));
  // Without the device's own way to share, the link writes an email.
  if (!within(event, "#share") || !navigator.share) return;
  event.preventDefault();
  navigator.share({ url: link() }).catch(() => {}); // Cancelled.
});
