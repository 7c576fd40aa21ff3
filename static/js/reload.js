// Where the modules don't run, as on an old television, a room's page keeps up by loading again.
const RELOAD_MS = 1000 *
  Number(/** @type {HTMLElement} */ (document.currentScript).dataset.seconds);

addEventListener("load", function () {
  setInterval(function () {
    const isTyping = document.querySelector("#name:focus");
    // If the modules had run, main.js would have removed this.
    if (!isTyping && document.body.hasAttribute("hx-ignore")) location.reload();
  }, RELOAD_MS);
});
