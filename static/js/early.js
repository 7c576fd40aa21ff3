// What can't wait for the modules, which may come well after the page is first drawn.

// Whether the modules can run here. If not, the page keeps its plain forms.
if (self.HTMLDialogElement && self.BroadcastChannel && "reason" in AbortSignal.prototype) {
  unpackScriptedHtml();
  holdInput();
  hideOldBoard();
}

/** Unpacks the HTML that is only for browsers with scripts: see templates/shared/scripts.html. */
function unpackScriptedHtml() {
  /** @type {ChildNode[]} */
  const unpacked = [];
  const { classList } = document.documentElement;
  classList.add("scripted");
  // An observer runs before the next frame, whereas any event may come after it.
  new MutationObserver((_, observer) => {
    if (!document.getElementById("end")) return;
    observer.disconnect();
    for (const packed of document.querySelectorAll("[type='text/html']")) {
      const parts = document.createRange().createContextualFragment(packed.textContent);
      unpacked.push(...parts.childNodes);
      packed.replaceWith(parts);
    }
  }).observe(document, { childList: true, subtree: true });
  // By then the modules have run, or failed to load.
  addEventListener("DOMContentLoaded", () => {
    if (!document.body.hasAttribute("hx-ignore")) return;
    unpacked.forEach((node) => node.remove());
    classList.remove("scripted");
  });
}

/** Holds keys, taps and swipes, and repeats them once the modules have run or failed. */
function holdInput() {
  const inputs = ["keydown", "pointerdown", "pointerup", "touchend", "click"];
  const longestWaitMs = 10000; // If a script's request hangs, the forms must work in the end.
  /** @type {[EventTarget | null, Event][]} */
  const held = [];

  const hold = (/** @type {Event} */ event) => {
    const { target, type } = event;
    // Links, the menu and fields work without the modules.
    if (target instanceof Element && target.closest("a, details, input, label, select")) return;
    event.stopImmediatePropagation();
    if (type === "click") event.preventDefault();
    // A click follows the end of a tap, and a key that stays down is one press.
    const isSamePress = type === "touchend" || event instanceof KeyboardEvent && event.repeat;
    if (!isSamePress) held.push([target, event]);
  };
  const release = () => {
    for (const name of inputs) removeEventListener(name, hold, true);
    for (const [target, event] of held.splice(0)) {
      target?.dispatchEvent(Reflect.construct(event.constructor, [event.type, event]));
    }
  };

  for (const name of inputs) addEventListener(name, hold, true);
  addEventListener("DOMContentLoaded", release);
  setTimeout(release, longestWaitMs);
}

/** With unsent input the server's board is an old one, and a press on it would cost that input. */
function hideOldBoard() {
  const { outbox } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const { classList } = document.documentElement;
  try {
    classList.toggle("behind", /"unsent":\["/.test(String(localStorage.getItem(String(outbox)))));
    addEventListener("load", () => classList.remove("behind"));
  } catch {
    // No storage, so nothing unsent.
  }
}
