"""A script that lists what is cut off or overlaps. Every browser that is tried can run it."""

COLLISIONS = """() => {
  const faults = new Set();
  const words = (node) => node.textContent.replace(/\\s+/g, " ").slice(0, 30);
  const note = (wrong, fault, ...nodes) =>
    wrong && faults.add(`${fault}: ${nodes.map(words).join(" / ")}`);
  const width = document.documentElement.clientWidth;
  const meet = (a, b, by) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > by;
  // These cover what is beneath them on purpose.
  const layerOf = (element) =>
    element.closest("dialog, .menu, #unsaved, #found, .count, .notice, .choice ~ *, " +
      "[open] + .lines, #race-bar");
  const isShown = (element) => getComputedStyle(element).visibility !== "hidden" &&
    !element.closest("details:not([open]) > :not(summary)");

  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    const holder = text.parentElement, range = document.createRange();
    if (!text.data.trim() || holder.closest(".sr, option, .tiles") || !isShown(holder)) continue;
    range.selectNodeContents(text);
    // A racer's name is cut short on purpose.
    const drawn = getComputedStyle(holder).textOverflow === "ellipsis" ? holder : range;
    for (const box of drawn.getClientRects()) if (box.width) lines.push({ text, holder, box });
  }
  lines.sort((a, b) => a.box.top - b.box.top);
  const frames = "button, .button, #unsaved, .stats div, .strip > *, #found, #result, " +
    ".games li, .tips > div, .mistake, dialog form, header, .card, .edition, .tools a, " +
    ".menu .small, .sky, #race-bar, .racer, .lines table";
  const solids = [...document.querySelectorAll(".board, #game button")]
    .filter((solid) => !solid.closest("#picker, [hidden], [data-phase=lobby] .racer"))
    .filter((solid) => !solid.matches(".racing .rival *") || solid.offsetParent)
    .filter(isShown)
    .map((solid) => [solid, solid.getBoundingClientRect()]);
  lines.forEach(({ text, holder, box }, index) => {
    note(box.left < -1 || box.right > width + 1 || box.top + scrollY < -3, "off screen", text);
    const frame = holder.closest(frames)?.getBoundingClientRect(), slack = box.height / 4;
    note(frame && (box.left < frame.left - 1 || box.right > frame.right + 1 ||
      box.top < frame.top - slack || box.bottom > frame.bottom + slack), "spills", text);
    for (const other of lines.slice(index + 1)) {
      if (other.box.top > box.bottom) break;
      const together = layerOf(holder) === layerOf(other.holder);
      note(together && meet(box, other.box, 1.5 * slack), "overlap", text, other.text);
    }
    for (const [solid, around] of solids) {
      const apart = !solid.contains(holder) && layerOf(holder) === layerOf(solid);
      note(apart && meet(box, around, slack), "overlap", text, solid);
    }
  });
  solids.forEach(([solid, box], index) => {
    for (const [other, around] of solids.slice(index + 1)) {
      note(!solid.contains(other) && !other.closest("dialog") && meet(box, around, 1), "overlap",
        solid, other);
    }
    if (!solid.matches(".board")) return;
    const least = solid.matches(".rival .board") ? 24 : 140;
    const square = Math.abs(box.width - box.height) < 1 && box.width > least;
    const fits = box.left >= 0 && box.right <= width && box.height <= innerHeight;
    note(!square || !fits, `a board of ${box.width} by ${box.height} is not whole`);
  });
  for (const panel of document.querySelectorAll("dialog[open]")) {
    const box = panel.getBoundingClientRect();
    note(box.top < 0 || box.bottom > innerHeight, "off screen", panel);
    note(panel.scrollWidth > panel.clientWidth, "scrolls sideways", panel);
  }
  note(document.documentElement.scrollWidth > width, "the page scrolls sideways");
  return [...faults];
}"""

# Words that are split between two lines, other than at a hyphen.
BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  for (let text; (text = walker.nextNode());) {
    const holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest(".sr") || text.data.includes("://")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{Script=Latin}{4,}/gu)) {
      const range = document.createRange();
      // After a soft hyphen, the first letter's box includes the hyphen on the line above.
      range.setStart(text, index + 1);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some((box) => box.top >= first.bottom - 4)) broken.push(`broken: ${word}`);
    }
  }
  return broken;
}"""
