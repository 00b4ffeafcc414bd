import type { Game } from '$lib/game/record/record';
import { undoRenames } from '$lib/storage/library/renaming';

/** Undoing or reversing a rename gives the person their name back too. Call it while a component starts. */
export function followUndoneRenames(current: () => Game | null): void {
  let latest: Game | null = null;
  $effect(() => {
    const before = latest;
    const game = current();
    const last = game?.entries.at(-1)?.kind;
    latest = game;
    if (!game || before?.id !== game.id || before.entries === game.entries) return;
    if (last !== 'takeBack' && last !== 'reversal') return;
    undoRenames(before, game).catch(() => undefined);
  });
}
