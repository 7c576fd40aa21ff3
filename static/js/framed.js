// In a frame where cookies don't work, leaves for the page that offers a tab of the game's own.
function keepsCookies() {
  try {
    document.cookie = "hyper2048-probe=1; SameSite=Lax";
    const kept = document.cookie.includes("hyper2048-probe=");
    document.cookie = "hyper2048-probe=; SameSite=Lax; Max-Age=0";
    return kept;
  } catch {
    return false; // A sandboxed frame.
  }
}

if (top !== self && !keepsCookies()) {
  location.replace(String(/** @type {HTMLElement} */ (document.currentScript).dataset.offer));
}
