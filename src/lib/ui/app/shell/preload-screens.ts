import { preloadCode } from '$app/navigation';
import { address } from '$lib/ui/kit/navigation/addresses';
import { whenIdle } from '$lib/ui/kit/device/when-idle';

/** The screens that a table moves between, likeliest first. */
const SCREENS = [
  '/game',
  '/referee',
  '/sheet',
  '/',
  '/rules',
  '/table',
  '/new',
  '/review',
  '/history',
  '/players',
] as const;

/** Readies their code one by one in idle moments, where it is stored for offline use and so costs no download. */
export async function preloadScreens(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  for (const screen of SCREENS) {
    await whenIdle();
    // One that fails now is asked for again when it is wanted.
    await preloadCode(address(screen)).catch(() => undefined);
  }
}
