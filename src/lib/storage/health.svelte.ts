type StorageFault = 'full' | 'missing' | 'failed';

/** Something in this browser's storage that cannot be read. It stays until it is discarded. */
interface Unreadable {
  kind: 'note' | 'ruleSet' | 'person' | 'room';
  key: string;
  found: unknown;
  discard(): Promise<void>;
}

/** How storage is doing. Only a write clears a fault, since reading can work when saving does not. */
class Health {
  /** Why each game that is only in memory could not be saved, by its id, and the same for events. */
  faults = $state.raw<Record<string, StorageFault>>({});
  /** A newer version of the app has the database, and this one must not write to it. */
  outdated = $state(false);
  /** An older version of the app has the database, and this one is waiting to upgrade it. */
  isBlocked = $state(false);
  /** How often the database has opened after this page had been told that it would not. */
  recoveries = $state(0);
  /** The last action could not be journalled, so that a reload before its write would lose it. */
  isUnjournalled = $state(false);
  unreadable = $state.raw<Unreadable[]>([]);

  reportUnreadable(item: Unreadable): void {
    if (!this.unreadable.some(({ key }) => key === item.key))
      this.unreadable = [...this.unreadable, item];
  }

  async discardUnreadable(): Promise<void> {
    await Promise.all(this.unreadable.map((item) => item.discard()));
    this.unreadable = [];
  }

  report(id: string, fault: StorageFault | null): void {
    if ((this.faults[id] ?? null) === fault) return;
    const others = Object.entries(this.faults).filter(([other]) => other !== id);
    this.faults = Object.fromEntries(fault ? [...others, [id, fault]] : others);
  }
}

export const health = new Health();

export function faultOf(error: unknown): StorageFault {
  const text = String(error);
  return text.includes('Quota') ? 'full' : text.includes('MissingAPI') ? 'missing' : 'failed';
}

/** Why a write outside a game failed. It is refused whole, and not tried again. */
export function failureOf(error: unknown): StorageFault | 'outdated' | 'blocked' {
  if (health.outdated) return 'outdated';
  return health.isBlocked ? 'blocked' : faultOf(error);
}
