// These run in the page, so each stands alone.

/** Every text that is shown or read out, but for addresses, codes and a pasted sheet's headings. */
export function allTexts() {
  const texts = [document.title];
  for (const element of document.querySelectorAll('body *')) {
    if (
      element.closest(
        'script, noscript, [hidden], [data-testid^="live-"], [data-testid="event-code"], code, .chip bdi',
      )
    )
      continue;
    if (element.closest('[lang]') !== document.documentElement) continue;
    for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
      texts.push(element.getAttribute(name));
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts.filter(Boolean);
}

/** The texts that are clipped, leave their button or the screen, or lie over another text. */
export function misfits() {
  const layer = document.querySelector('dialog[open]') ?? document.body;
  const lines = [];
  const faults = [];

  const ancestorsOf = (element) =>
    element === layer ? [element] : [element, ...ancestorsOf(element.parentElement)];

  function isOutside(line, element) {
    const box = element.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = line.height / 4;
    const sideways = line.left < box.left - 1 || line.right > box.right + 1;
    return sideways || line.top < box.top - slack || line.bottom > box.bottom + slack;
  }

  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: parent } = walker.currentNode;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.trim() || !isShown) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const around = ancestorsOf(parent).map((element) => [element, getComputedStyle(element)]);
    const isOnlySpoken = around.some(([, { clipPath }]) => clipPath === 'inset(50%)');
    if (isOnlySpoken) continue;
    const scroller = around.findIndex(([, { overflowX }]) => overflowX === 'auto');
    const bounds = around
      .slice(0, scroller < 0 ? undefined : scroller)
      .filter(
        ([element, { overflowX, contain }]) =>
          overflowX !== 'visible' ||
          /paint|content|strict/.test(contain) ||
          element.matches('button, .button, .card, body'),
      );
    const floats = around.some(([, { position }]) => position === 'sticky');
    for (const line of range.getClientRects()) {
      if (bounds.some(([element]) => isOutside(line, element))) faults.push(text);
      else if (!floats) lines.push({ line, text, scroller: around[scroller]?.[0] });
    }
  }

  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      const [a, b] = [one.line, other.line];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const overlaps = across > 2 && down > Math.min(a.height, b.height) / 2;
      if (overlaps && one.scroller === other.scroller) faults.push(`${one.text} / ${other.text}`);
    }
  }
  const ruler = document.createElement('canvas').getContext('2d');
  for (const field of layer.querySelectorAll('input:placeholder-shown')) {
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (field.checkVisibility() && ruler.measureText(field.placeholder).width > room)
      faults.push(field.placeholder);
  }
  return [...new Set(faults)];
}
