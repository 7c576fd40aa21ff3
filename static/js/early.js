// Runs before the page is drawn. While the modules load, a form would play on the server's old
// board, and cost all the input that is still unsent.
try {
  const { classList } = document.documentElement;
  const stored = localStorage.getItem(String(document.currentScript?.dataset.outbox));
  classList.toggle("behind", /"unsent":\["/.test(String(stored)));
  addEventListener("load", () => classList.remove("behind"));
} catch {
  // No storage, so nothing unsent.
}
