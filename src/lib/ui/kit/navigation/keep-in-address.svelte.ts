import { goto } from '$app/navigation';

/** Keeps the address in step with a screen, so that Back and a reload find it as it was left. */
export function keepInAddress(target: () => string): void {
  let isOpening = true;
  $effect(() => {
    const next = target();
    if (!isOpening) void goto(next, { replaceState: true, keepFocus: true, noScroll: true });
    isOpening = false;
  });
}
