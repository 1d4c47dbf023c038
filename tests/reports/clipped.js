// Lists the text that is shown, but reaches past the screen or past a box that hides its overflow.
() => {
  const clipped = [];
  const range = new Range();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const holder = node.parentElement;
    if (!node.data.trim() || holder.closest(".unseen, .skip, script, title")) continue;
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const text = range.getBoundingClientRect();
    if (!text.width || !holder.checkVisibility()) continue;
    // A space at which a line is broken hangs over the edge.
    const slack = getComputedStyle(holder).whiteSpace === "pre-wrap" ? 8 : 1;
    const cuts = (box) => text.left < box.left - 1 || text.right > box.right + slack || text.bottom > box.bottom + 2;
    let isCut = cuts({ left: 0, right: innerWidth, bottom: Infinity });
    for (let box = holder; box; box = box.parentElement) {
      const { overflowX, display } = getComputedStyle(box);
      isCut ||= overflowX !== "visible" && display !== "inline" && cuts(box.getBoundingClientRect());
    }
    if (isCut) clipped.push(`${holder.tagName}.${holder.getAttribute("class")}: ${node.data.slice(0, 60)}`);
  }
  return clipped;
}
