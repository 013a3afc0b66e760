// Whatever is cut off, overlaps, breaks in mid-word or is too small, as a list of plain descriptions.
(smallestText) => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isPhone = document.body.matches(".phone");
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");

  // The part of a box that is on show. Only a phone's lists and a dialog may scroll the rest into view.
  function shown(box, element, text) {
    let { left, right, top, bottom } = box;
    for (let holder = element; holder; holder = holder.parentElement) {
      const { overflowY } = getComputedStyle(holder);
      if (overflowY === "visible" && !holder.matches("button, .panel, .card, .tag, .die, body")) continue;
      const edge = holder.getBoundingClientRect();
      const scrolls = overflowY === "auto" && (isPhone || holder.matches("dialog"));
      const slack = box.height / 5; // a line of text may be set tighter than its font's own height
      if (left < edge.left - 1 || right > edge.right + 1) faults.push(`cut at the side: ${text}`);
      if (!scrolls && (top < edge.top - slack || bottom > edge.bottom + slack)) faults.push(`cut off: ${text}`);
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (bottom <= top || holder === root) break;
    }
    return { left, right, top: top + box.height / 5, bottom: bottom - box.height / 5, text };
  }

  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!element.checkVisibility() || element.closest("option, textarea")) continue;
    if (node.data.trim() && Number.parseFloat(getComputedStyle(element).fontSize) < smallestText) faults.push(`tiny: ${node.data}`);
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      if (boxes.length > 1 && boxes[0].top !== boxes.at(-1).top) faults.push(`broken: ${word}`);
      words.push(shown(range.getBoundingClientRect(), element, word));
    }
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const blocks = [...root.querySelectorAll("li.panel, .card, .roll, button")].filter((each) => each.checkVisibility());
  for (const list of [words, blocks.map((each) => shown(each.getBoundingClientRect(), each.parentElement, each.textContent))]) {
    for (const [at, one] of list.entries()) {
      for (const other of list.slice(at + 1)) if (overlap(one, other)) faults.push(`${one.text} overlaps ${other.text}`);
    }
  }
  for (const button of blocks.filter((each) => each.matches("button"))) {
    const { width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`too small to tap: ${button.textContent}`);
  }
  return faults;
};
