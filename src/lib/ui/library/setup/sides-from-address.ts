import { excerpt } from '$lib/game/names';
import { LEAST_SIDES } from '$lib/game/record/record';
import type { SetupForm } from './form.svelte';

export type SidesRefusal =
  { code: 'badTeams'; text: string } | { code: 'badStarts' | 'badPaper'; count: number };

/** Gives the form the teams and starting totals that an address asks for, or says why it cannot. */
export function takeSides(form: SetupForm, query: URLSearchParams): SidesRefusal | null {
  const text = query.get('teams');
  if (text) {
    const teams = Number(text);
    if (!Number.isInteger(teams) || teams < LEAST_SIDES || teams > form.seats.length)
      return { code: 'badTeams', text: excerpt(text) };
    form.teams = teams;
  }
  const count = form.sides.length;
  const starts = query.get('start')?.split(',');
  if (starts && starts.length !== count) return { code: 'badStarts', count };
  if (starts) form.setHeadStarts(starts);
  const totals = query.get('paper')?.split(',');
  if (!totals) return null;
  form.paper.isOn = true;
  form.paper.round = query.get('round') ?? form.paper.round;
  if (totals.length !== count) return { code: 'badPaper', count };
  form.sides.forEach(([seat], index) => (seat.paper.total = totals[index]));
  return null;
}
