// Where the modules don't run, as on an old television, a room's page keeps up by loading again.
const RELOAD_MS = 1000 *
  Number(/** @type {HTMLElement} */ (document.currentScript).dataset.seconds);

addEventListener("load", function () {
  setTimeout(function () {
    // page.js would have unpacked it.
    if (document.querySelector("[type='text/html']")) location.reload();
  }, RELOAD_MS);
});
