import type { Chance } from './chance';
import type { Colour } from './scene';

export const brightness = ([red, green, blue]: Colour): number =>
  Math.sqrt(0.3 * red + 0.55 * green + 0.15 * blue);

export function grey(chance: Chance, low: number, high: number): Colour {
  const level = chance.between(low, high);
  return [level, level * chance.between(0.9, 1), level * chance.between(0.8, 1.05)];
}

export function vivid(chance: Chance): Colour {
  const level = chance.between(0.15, 0.95);
  const channels = [
    level,
    level * chance.between(0.1, 1.05) ** 2,
    level * chance.between(0, 0.45) ** 2,
  ];
  const first = chance.happens(0.2) ? 0 : chance.whole(0, 2);
  const step = chance.happens(0.55) ? 1 : 2;
  return [channels[first], channels[(first + step) % 3], channels[(first + 2 * step) % 3]];
}

export function skyBlue(chance: Chance): Colour {
  const level = chance.between(0.3, 0.85);
  return [level * chance.between(0.02, 0.25), level * chance.between(0.2, 0.7), level];
}

export function redInk(chance: Chance): Colour {
  const level = chance.between(0.2, 0.7);
  return [level, level * chance.between(0.02, 0.16), level * chance.between(0.03, 0.25)];
}

export function metal(chance: Chance): Colour {
  const level = chance.between(0.55, 0.95);
  if (chance.happens(0.2)) return [level, level, level];
  return [level, level * chance.between(0.45, 0.8), level * chance.between(0.08, 0.35)];
}

export function shadeOf(chance: Chance, [red, green, blue]: Colour): Colour {
  const gain = chance.happens(0.5) ? chance.between(0.15, 0.6) : chance.between(1.1, 1.8);
  const lift = gain > 1 ? chance.between(0, 0.5) ** 2 : 0;
  return [red * gain + lift, green * gain + lift, blue * gain + lift];
}

/** How unlike two colors look, by brightness and hue together. */
export function contrast(first: Colour, second: Colour): number {
  return Math.hypot(...first.map((level, at) => Math.sqrt(level) - Math.sqrt(second[at])));
}
