import type { GameState, PlayerState } from '$lib/game/replay/state';
import { personOf } from '$lib/reports/people/people';
import { register } from '$lib/storage/library/people.svelte';

export const COLOURS = 8;

export function colourName(colour: number): string {
  return `--player-${colour % COLOURS}`;
}

/** The colours of a table: each person's own where it is free, and the rest in order of arrival. */
export function tableColours(chosen: readonly (number | null)[]): number[] {
  const own = chosen.map((colour, place) => (chosen.indexOf(colour) === place ? colour : null));
  const palette = Array.from({ length: COLOURS }, (_, colour) => colour);
  const spare = palette.filter((colour) => !own.includes(colour) && own[colour] !== null);
  return own.map(
    (colour, place) => colour ?? (own.includes(place) ? (spare.shift() ?? place) : place),
  );
}

export function colourOf(
  { players }: Pick<GameState, 'players'>,
  { arrival }: PlayerState,
): number {
  const arrived = players.toSorted((a, b) => a.arrival - b.arrival);
  return tableColours(arrived.map(({ members }) => personOf(register.people, members[0]).colour))[
    arrival
  ];
}

export function playerColour(colour: number): string {
  return `var(${colourName(colour)})`;
}
