// Runs before the page is drawn, and starts the modules only in a browser that has all they need.
// Any other, like one where they fail to load, keeps the plain forms.
const { entry, outbox } = /** @type {HTMLElement} */ (document.currentScript).dataset;

if (self.HTMLDialogElement && self.BroadcastChannel && "reason" in AbortSignal.prototype) {
  addEventListener("DOMContentLoaded", () => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { type: "module", src: entry }));
  });
}

// While the modules load, a form would play on the server's old board, and cost all unsent input.
try {
  const { classList } = document.documentElement;
  classList.toggle("behind", /"unsent":\["/.test(String(localStorage.getItem(String(outbox)))));
  addEventListener("load", () => classList.remove("behind"));
} catch {
  // No storage, so nothing unsent.
}
