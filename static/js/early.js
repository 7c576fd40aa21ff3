// Runs before the page is drawn. While the modules load, a press would play on the server's old
// board and cost all unsent input, so a page that has some hides its board until then.
try {
  const { outbox } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const { classList } = document.documentElement;
  classList.toggle("behind", /"unsent":\["/.test(String(localStorage.getItem(String(outbox)))));
  addEventListener("load", () => classList.remove("behind"));
} catch {
  // No storage, so nothing unsent.
}
