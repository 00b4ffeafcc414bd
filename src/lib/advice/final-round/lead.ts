import type { TieRule } from '$lib/rules/rules';
import type { Payoff } from './payoffs';

/** All that later players need to know of those with no turn left. */
export interface Lead {
  /** The best of their totals, in levels. */
  level: number;
  /** How many would split the win if it stood. */
  holders: number;
  /** When it was reached, where the first to a total wins a tie. */
  since: number;
}

/** The `since` of a total that is reached during the final round. */
export const JUST_NOW = Infinity;
/** The `since` of a lead that takes every tie, whatever the rule for ties. */
export const ALWAYS = -Infinity;
export const NO_LEAD: Lead = { level: -Infinity, holders: 1, since: JUST_NOW };

export function newLead(level: number, since = JUST_NOW): Lead {
  return { level, holders: 1, since };
}

export interface LeadAfter {
  lead: Lead;
  /** This player's part of whatever that lead wins: 0, 1, or a fraction in a tie. */
  part: number;
}

/** What becomes of the lead when one more player finishes. A play-off counts as an even split. */
export function leadAfter(ties: TieRule, lead: Lead, level: number, since = JUST_NOW): LeadAfter {
  if (level === lead.level && ties !== 'firstThere' && since === lead.since) {
    return { lead: { ...lead, holders: lead.holders + 1 }, part: 1 / (lead.holders + 1) };
  }
  const takes = level > lead.level || (level === lead.level && since < lead.since);
  return takes ? { lead: newLead(level, since), part: 1 } : { lead, part: 0 };
}

/** Shares that begin with the lead's, with one player's part of it split off as the second. */
export function splitLead(shares: Payoff, part: number): number[] {
  return [shares[0] * (1 - part), shares[0] * part, ...shares.slice(1)];
}

const NEARLY_CERTAIN = 1 - 1e-9;

/** Rounding can take a share to 1, but it must not look certain while anyone else has a chance. */
export function withoutFalseCertainty(shares: number[]): number[] {
  const open = shares.filter((share) => share > 0).length > 1;
  return shares.map((share) => (open ? Math.min(share, NEARLY_CERTAIN) : Math.sign(share)));
}
