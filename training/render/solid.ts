import { shareOf } from './pattern';
import { fromNearestPip, sidesOf, type Side } from './pips';
import type { Colour, Die, Light, Vector } from './scene';
import { normalAt, reach } from './shape';

const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** Of clear plastic. */
const REFRACTION = 1.5;

/** One die under one light, as seen from one eye. */
export class Solid {
  readonly #die: Die;
  readonly #light: Light;
  readonly #sides: Side[];
  readonly #sin: number;
  readonly #cos: number;
  readonly #eye: Vector;
  readonly #lamp: Vector;

  constructor(die: Die, light: Light, eye: Vector) {
    this.#die = die;
    this.#light = light;
    this.#sides = sidesOf(die);
    this.#sin = Math.sin(die.turn);
    this.#cos = Math.cos(die.turn);
    this.#eye = this.#turned([eye[0] - die.x, eye[1] - die.y, eye[2] - 0.5]);
    this.#lamp = this.#turned(light.towards);
  }

  /** How far along a ray from the eye the die is, or Infinity. */
  depth(ray: Vector): number {
    return reach(this.#die.style, this.#eye, this.#turned(ray));
  }

  colour(worldRay: Vector, depth: number): Colour {
    const { style } = this.#die;
    const ray = this.#turned(worldRay);
    const eye = this.#eye;
    const point: Vector = [
      eye[0] + depth * ray[0],
      eye[1] + depth * ray[1],
      eye[2] + depth * ray[2],
    ];
    const normal = normalAt(style, point);

    let axis = Math.abs(point[0]) > Math.abs(point[1]) ? 0 : 1;
    if (Math.abs(point[2]) > Math.abs(point[axis])) axis = 2;
    const across = (axis + 1) % 3;
    const along = (axis + 2) % 3;
    const sideIndex = 2 * axis + (point[axis] < 0 ? 1 : 0);
    const side = this.#sides[sideIndex];

    const offset = fromNearestPip(side, point[across], point[along]);
    const ink = clamp((1.1 - Math.sqrt(offset[0] ** 2 + offset[1] ** 2)) * 5);
    normal[across] -= offset[0] * ink * style.pipDepth;
    normal[along] -= offset[1] * ink * style.pipDepth;

    const ghost = style.translucency > 0 ? style.translucency * this.#within(point, ray, axis) : 0;
    const pip = style.pips[Math.max(side.face - 1, 0)];
    const body = this.#body(point);
    const lit = this.#lighting(point, normal, ray);
    const glint = style.hasMetalPips && ink > 0 ? this.#glint(normal, ray) : 1;
    const channel = (index: number): number => {
      // A pip that is seen through the body takes much of its color.
      const tinted = body[index] * (1 + 1.5 * ghost) + 0.25 * Math.max(ghost, 0) * pip[index];
      return mix(tinted, pip[index] * glint, ink) * lit.matt + lit.shine;
    };
    return [channel(0), channel(1), channel(2)];
  }

  /** What a ray meets after it bends into a clear die: 1 for a pip, less than 0 for its dark rim. */
  #within(point: Vector, ray: Vector, entry: number): number {
    const bent = ray.map((part) => part / REFRACTION);
    bent[entry] = Math.sign(ray[entry]) * Math.sqrt(1 - (1 - ray[entry] ** 2) / REFRACTION ** 2);
    const ways = bent.map((part, axis) => (0.5 * Math.sign(part) - point[axis]) / part);
    const axis = ways.indexOf(Math.min(...ways));
    if (axis < 0) return 0;
    const [u, v] = [1, 2].map((step) => {
      const other = (axis + step) % 3;
      return point[other] + ways[axis] * bent[other];
    });
    const side = this.#sides[2 * axis + (bent[axis] < 0 ? 1 : 0)];
    const radii = Math.hypot(...fromNearestPip(side, u, v));
    return clamp((1 - radii) * 3) - 0.7 * clamp(1 - Math.abs(radii - 1.2) * 3);
  }

  #body(point: Vector): Colour {
    const { style, turn } = this.#die;
    return style.patterns.reduce<Colour>((under, pattern, index) => {
      const share = shareOf(pattern, point, turn + index);
      const channel = (at: number): number => mix(under[at], pattern.colour[at], share);
      return [channel(0), channel(1), channel(2)];
    }, style.body);
  }

  /** Metal is bright where it mirrors the lamp, and dull elsewhere. */
  #glint(normal: Vector, ray: Vector): number {
    const facing = (-2 * dot(normal, ray) * dot(normal, this.#lamp)) / dot(normal, normal);
    return 0.6 + 1.2 * clamp(facing + dot(ray, this.#lamp)) ** 3;
  }

  #lighting(point: Vector, normal: Vector, ray: Vector): { matt: number; shine: number } {
    const { gloss, shininess } = this.#die.style;
    const { ambient, exposure } = this.#light;
    const length = Math.sqrt(dot(normal, normal));
    const toLamp = dot(normal, this.#lamp) / length;
    const toEye = -dot(normal, ray) / length;
    // The table hides half the sky from a side, and more near its foot.
    const sky = (0.72 + (0.28 * normal[2]) / length) * (0.85 + 0.3 * point[2]);
    const direct = Math.max(toLamp, 0) / Math.max(this.#lamp[2], 0.6);
    const mirrored = Math.max(2 * toEye * toLamp + dot(ray, this.#lamp), 0);
    // A top face that mirrors the lamp is washed out, but its pips can still be read.
    const strongest = normal[2] > 0.99 * length ? 0.35 : 1;
    const highlight = mirrored > 0.6 ? strongest * mirrored ** shininess : 0;
    const grazing = (1 - toEye) ** 2 * (1 - toEye) * 0.15;
    return {
      matt: exposure * mix(direct, sky, ambient),
      shine: exposure * gloss * (highlight + grazing + 0.015),
    };
  }

  #turned(vector: Vector): Vector {
    return [
      vector[0] * this.#cos + vector[1] * this.#sin,
      vector[1] * this.#cos - vector[0] * this.#sin,
      vector[2],
    ];
  }
}
