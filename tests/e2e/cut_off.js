// The page's text that cannot be read whole: clipped, off the screen, or broken inside a word.
(() => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (it) => it.checkVisibility() && !it.closest(".for-screen-readers, svg");
  const scrolls = (it) =>
    it && it !== root && (getComputedStyle(it).overflowX === "auto" || scrolls(it.parentElement));

  const range = document.createRange();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || !isShown(parent) || scrolls(parent) || parent.type === "textarea")
      continue;
    const box = parent.closest("button, .button") ?? parent;
    const isClipped = parent.clientWidth > 0 && parent.scrollWidth > parent.clientWidth + 1;
    const right = Math.min(box.getBoundingClientRect().right, screen.width) + 1;
    const isWhole = [...node.data.matchAll(/\p{L}+/gu)].every(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width);
      return pieces.length < 2 && pieces.every((piece) => piece.right <= right);
    });
    if (isClipped || !isWhole) faults.push(node.data);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of root.querySelectorAll("select, input[placeholder], textarea[rows='1']")) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
    const { font, borderLeftWidth, paddingLeft, paddingRight } = getComputedStyle(field);
    // Not clientWidth: versions of Chromium differ on whether it includes a field's padding.
    const inside = field.offsetWidth - 2 * parseFloat(borderLeftWidth);
    const room = inside - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = font;
    if (isShown(field) && ruler.measureText(text).width > room + 2) faults.push(text);
  }
  return faults;
})();
