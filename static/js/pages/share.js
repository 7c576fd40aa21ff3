// Copying the replay link.
import { announce, find, get, phrase } from "../page.js";

const button = get("#copy");
const link = new URL(String(get("#game").dataset.address), location.href).href;

// Plain HTTP has no navigator.clipboard. If this fails too, the link stays selected for the player.
function copyBySelection() {
  const field = document.createElement("input");
  find("#link")?.remove();
  Object.assign(field, { id: "link", value: link, readOnly: true });
  field.setAttribute("aria-label", phrase("link"));
  button.parentElement?.after(field);
  field.select();
  if (!document.execCommand("copy")) return false;
  field.remove();
  button.focus();
  return true;
}

button.addEventListener("click", async () => {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(link).then(() => true, copyBySelection)
    : copyBySelection();
  button.textContent = phrase(copied ? "copied" : "not-copied");
  announce(button.textContent);
});
