import type { Die, Light } from './scene';

const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

/** Where on the table the shadow of a point one edge above the origin falls. */
export function shadowTip({ towards }: Light): [number, number] {
  return [-towards[0] / towards[2], -towards[1] / towards[2]];
}

/** How much a die darkens each point of the table: its footprint, swept away from the lamp. */
export function shadowOf(die: Die, light: Light): (x: number, y: number) => number {
  const sin = Math.sin(die.turn);
  const cos = Math.cos(die.turn);
  const [tipX, tipY] = shadowTip(light);
  const tipU = tipX * cos + tipY * sin;
  const tipV = tipY * cos - tipX * sin;
  const squared = tipU * tipU + tipV * tipV + 1e-6;
  const corner = Math.max(die.style.edgeRadius, (0.87 - die.style.ballRadius) * 1.4);
  const flat = 0.5 - corner;
  const beyond = (value: number): number => value - clamp(value, -flat, flat);
  const gap = (u: number, v: number): number => Math.sqrt(beyond(u) ** 2 + beyond(v) ** 2) - corner;

  return (x, y) => {
    const u = (x - die.x) * cos + (y - die.y) * sin;
    const v = (y - die.y) * cos - (x - die.x) * sin;
    const height = clamp((u * tipU + v * tipV) / squared, 0, 1);
    const blur = 0.03 + light.softness * height;
    const cast = clamp((blur - gap(u - height * tipU, v - height * tipV)) / (2 * blur), 0, 1);
    const contact = clamp(1 - gap(u, v) / 0.3, 0, 1) ** 2;
    return 1 - (1 - 0.85 * cast * (1 - light.ambient)) * (1 - 0.4 * contact);
  };
}
