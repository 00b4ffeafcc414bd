import { afterBounce, isBounce, type Landing } from './bounce';

const CONTROLS = 'button, a, label, input, select, textarea, summary, dialog';

function landingOf(event: MouseEvent): Landing {
  const hit = event.target instanceof Element ? event.target.closest<HTMLElement>(CONTROLS) : null;
  // A label passes its click on to its field, which is no second tap.
  const control = hit instanceof HTMLLabelElement ? hit.control : hit;
  const repeats = hit?.hasAttribute('data-repeats')
    ? 'always'
    : hit?.hasAttribute('data-once')
      ? 'never'
      : 'unchanged';
  const label = control?.ariaLabel ?? control?.textContent ?? '';
  return { x: event.clientX, y: event.clientY, time: event.timeStamp, control, label, repeats };
}

/**
 * Ignores the bounce of a double tap, for every control in the app. Mark a control `data-repeats`
 * or `data-once` where it is always, or never, meant to be tapped twice running.
 */
export function guardTaps(): () => void {
  const watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  let last: Landing | null = null;

  function onclick(event: MouseEvent): void {
    // Keys and scripts click from nowhere.
    if (event.clientX === 0 && event.clientY === 0) return;
    const landing = landingOf(event);
    if (last && isBounce(last, landing)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      last = afterBounce(last, landing);
    } else {
      last = landing;
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    last = null;
    // A held Enter would press the focused button again and again.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  window.addEventListener('click', onclick, options);
  window.addEventListener('keydown', onkeydown, options);
  return () => watching.abort();
}

/** Keeps the mouse from leaving focus on a button, where the next Enter would press it again. */
export function withoutMouseFocus(area: HTMLElement): void {
  area.addEventListener('mousedown', (event) => {
    if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
  });
}
