import type { TurnView } from '$lib/game/turn/view';
import type { BankEffect } from '$lib/reports/bank-effect';

/** What hangs on a turn beyond its own points. */
export interface Stakes {
  /** What a farkle would cost. */
  penalty: number;
  /** In the final round, the points still missing to take the lead. */
  behind: number | null;
  /** Whether those points would only draw level. */
  onlyTies: boolean;
  /** Whom they would pass, where one player leads. */
  leader: string | null;
  bank: BankEffect | null;
}

export const NO_STAKES: Stakes = {
  penalty: 0,
  behind: null,
  onlyTies: false,
  leader: null,
  bank: null,
};

/** What the player still needs, while that is the headline. Otherwise 0. */
export function headlineNeed({ isTyped }: TurnView, { behind }: Stakes): number {
  return isTyped ? 0 : (behind ?? 0);
}
