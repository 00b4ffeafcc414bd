const STEP = 0.94;
const SMALLEST = 0.3;

/** Makes an element's type smaller until all of it is in view, and again whenever it or its text changes. */
export function shrinkToFit(panel: HTMLElement): () => void {
  function fit(): void {
    let scale = 1;
    do {
      panel.style.setProperty('--scale', String(scale));
      scale *= STEP;
    } while (panel.scrollHeight > panel.clientHeight && scale > SMALLEST);
  }

  const resizes = new ResizeObserver(fit);
  const changes = new MutationObserver(fit);
  resizes.observe(panel);
  changes.observe(panel, { subtree: true, childList: true, characterData: true });
  void document.fonts.ready.then(fit);
  return () => {
    resizes.disconnect();
    changes.disconnect();
  };
}
