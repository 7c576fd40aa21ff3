// Copying the replay link.
import { game } from "./board/exchange.js";
import { announce } from "./board/notices.js";

const button = document.getElementById("copy");
const link = new URL(game().dataset.address, location.href).href;

// Plain HTTP has no navigator.clipboard. If this fails too, the link stays selected for the player.
function copyBySelection() {
  const field = document.getElementById("link") ?? document.createElement("input");
  Object.assign(field, { id: "link", value: link, readOnly: true, ariaLabel: "Replay link" });
  button.parentElement.after(field);
  field.select();
  if (!document.execCommand("copy")) return false;
  field.remove();
  button.focus();
  return true;
}

button.hidden = false;
button.addEventListener("click", async () => {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(link).then(() => true, copyBySelection)
    : copyBySelection();
  button.textContent = copied ? "Link copied" : "Copy it from below";
  announce(button.textContent);
});
