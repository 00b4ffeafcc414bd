export const COLOURS = 8;

export function colourName(colour: number): string {
  return `--player-${colour % COLOURS}`;
}

export function playerColour(colour: number): string {
  return `var(${colourName(colour)})`;
}
