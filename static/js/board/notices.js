// What the page says: to the eye in the notice, and to a screen reader in the one live region.
export const RECONNECTING = "Reconnecting… Your game is safe.";

export function announce(text) {
  document.getElementById("live").replaceChildren(text);
}

export function notify(text) {
  const notice = document.getElementById("notice");
  if (notice.textContent !== text) announce(text);
  notice.textContent = text;
}
