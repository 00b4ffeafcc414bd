export type StorageFault = 'full' | 'missing' | 'failed';

/** Judged by writes alone, since a read can succeed where nothing can be saved. */
class Health {
  /** Why each game that is only in memory could not be saved. */
  faults = $state.raw<Record<string, StorageFault>>({});
  /** A newer version of the app has the database, and this one must not write to it. */
  outdated = $state(false);

  report(gameId: string, fault: StorageFault | null): void {
    if ((this.faults[gameId] ?? null) === fault) return;
    const others = Object.entries(this.faults).filter(([id]) => id !== gameId);
    this.faults = Object.fromEntries(fault ? [...others, [gameId, fault]] : others);
  }
}

export const health = new Health();

export function faultOf(error: unknown): StorageFault {
  const text = String(error);
  return text.includes('Quota') ? 'full' : text.includes('MissingAPI') ? 'missing' : 'failed';
}

export const FAULT_TEXT: Record<StorageFault, string> = {
  full: 'this device’s storage is full',
  missing: 'this browser offers no storage',
  failed: 'storage is not answering',
};

/** For a write outside a game, which is refused whole and not tried again. */
export function failureText(error: unknown): string {
  const cause = health.outdated
    ? 'a newer version is open in another tab'
    : FAULT_TEXT[faultOf(error)];
  return `Nothing was changed: ${cause}.`;
}
