// The first module to run. If it throws, no other does, and the page keeps its plain forms.
if (!(self.HTMLDialogElement && self.BroadcastChannel && "reason" in AbortSignal.prototype)) {
  throw new Error("This browser is too old for the scripts.");
}

// What templates/shared/scripts.html has packed away from browsers that don't get this far.
for (const packed of document.querySelectorAll("[type='text/html']")) {
  packed.outerHTML = packed.textContent;
}
