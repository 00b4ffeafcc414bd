import { afterNavigate, beforeNavigate, goto, pushState } from '$app/navigation';
import { page } from '$app/state';
import { gameAddress, gameIdIn } from './addresses';

// A dialog or a game's side screen adds one step to the browser's history, so that Back closes it.
// Closing it in any other way takes that step out again.

let openDialogs = 0;
/** Set while a dialog's step is being taken back, which no navigation may overtake. */
let steppingBack: Promise<void> | null = null;
/** The game whose play screen is the step before this screen. */
let gameBehind: string | null = null;

async function stepBack(): Promise<void> {
  history.back();
  await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  // The router hears of it too, and must have finished.
  await new Promise((resolve) => setTimeout(resolve));
  steppingBack = null;
}

export async function leaveDialogStep(): Promise<void> {
  if (page.state.dialog) steppingBack ??= stepBack();
  await steppingBack;
}

/** Makes Back close a dialog. Returns what to call when it has closed in any other way. */
export function enterDialog(onback: () => void): () => void {
  const watching = new AbortController();
  openDialogs += 1;
  void Promise.resolve(steppingBack).then(() => {
    if (watching.signal.aborted) return;
    if (!page.state.dialog) pushState('', { dialog: true });
    addEventListener('popstate', onback, watching);
  });
  return () => {
    watching.abort();
    openDialogs -= 1;
    // Another dialog may open in the same update, and take the step over.
    queueMicrotask(() => {
      if (openDialogs === 0) void leaveDialogStep();
    });
  };
}

export async function returnToGame(id: string): Promise<void> {
  await leaveDialogStep();
  if (gameBehind === id) history.back();
  else await goto(gameAddress(id), { replaceState: true });
}

/** Call it once, while the layout starts. */
export function followSteps(): void {
  beforeNavigate(({ cancel, to, type }) => {
    if (type !== 'link' || !to || !(steppingBack || page.state.dialog)) return;
    cancel();
    void leaveDialogStep().then(() => goto(to.url, { replaceState: gameBehind !== null }));
  });
  afterNavigate(({ from, to, type }) => {
    const game = to && gameIdIn(to.url);
    const isFromGame = from?.route.id === '/game' && from.url.searchParams.get('id') === game;
    const isBeside = (isFromGame || game === gameBehind) && to?.route.id !== '/game';
    gameBehind = isBeside && type !== 'popstate' ? game : null;
  });
}
