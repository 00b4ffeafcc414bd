const COLOURS = 8;

export function playerColour(arrival: number): string {
  return `var(--player-${arrival % COLOURS})`;
}
