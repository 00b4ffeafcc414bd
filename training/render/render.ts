import { Lens, type Spot } from './lens';
import type { Colour, Die, Scene } from './scene';
import { shadowOf, shadowTip } from './shadow';
import { Solid } from './solid';

const BLACK: Colour = [0, 0, 0];

/** Half the diagonal of a cube, with a little to spare. */
const DIE_REACH = 0.92;

/**
 * Draws the dice and their shadows with no table under them, as premultiplied RGBA, so that one
 * rendering can be laid over any number of tables.
 */
export function renderLayer(scene: Scene): Uint8ClampedArray {
  const layer = new Layer(scene);
  for (const die of scene.dice) layer.drawShadow(die);
  if (scene.light.mirror > 0) for (const die of scene.dice) layer.drawReflection(die);
  for (const die of scene.dice) layer.drawDie(die);
  return layer.pixels;
}

class Layer {
  readonly pixels: Uint8ClampedArray;
  readonly #scene: Scene;
  readonly #lens: Lens;
  readonly #depths: Float32Array;

  constructor(scene: Scene) {
    const area = scene.view.width * scene.view.height;
    this.#scene = scene;
    this.#lens = new Lens(scene.view);
    this.pixels = new Uint8ClampedArray(4 * area);
    this.#depths = new Float32Array(area).fill(Infinity);
  }

  drawShadow(die: Die): void {
    const { light } = this.#scene;
    const lens = this.#lens;
    const darkness = shadowOf(die, light);
    const [tipX, tipY] = shadowTip(light);
    const middle = lens.spot(die.x + tipX / 2, die.y + tipY / 2, 0);
    const radius = 0.85 + light.softness + Math.hypot(tipX, tipY) / 2;
    this.#eachPixel(middle, radius, (column, row, index) => {
      const ray = lens.ray(column, row);
      const depth = -lens.eye[2] / ray[2];
      const dark = darkness(depth * ray[0], lens.eye[1] + depth * ray[1]);
      if (dark > 0) this.#blend(index, BLACK, dark);
    });
  }

  drawReflection(die: Die): void {
    const { light } = this.#scene;
    const [x, y, z] = this.#lens.eye;
    const solid = new Solid(die, light, [x, y, -z]);
    this.#eachPixel(this.#lens.spot(die.x, die.y, -0.5), DIE_REACH, (column, row, index) => {
      const down = this.#lens.ray(column, row);
      const ray = [down[0], down[1], -down[2]] as const;
      const depth = solid.depth(ray);
      if (depth < Infinity) this.#blend(index, solid.colour(ray, depth), light.mirror);
    });
  }

  drawDie(die: Die): void {
    const solid = new Solid(die, this.#scene.light, this.#lens.eye);
    this.#eachPixel(this.#lens.spotOf(die), DIE_REACH, (column, row, index) => {
      const ray = this.#lens.ray(column, row);
      const depth = solid.depth(ray);
      if (depth >= this.#depths[index]) return;
      this.#depths[index] = depth;
      this.#blend(index, solid.colour(ray, depth), 1);
    });
  }

  #eachPixel(
    around: Spot,
    radius: number,
    visit: (column: number, row: number, index: number) => void,
  ): void {
    const { width, height } = this.#scene.view;
    const half = radius * around.edge;
    const left = Math.max(Math.floor(around.x - half), 0);
    const right = Math.min(around.x + half, width);
    const bottom = Math.min(around.y + half, height);
    for (let row = Math.max(Math.floor(around.y - half), 0); row < bottom; row++) {
      for (let column = left; column < right; column++) visit(column, row, row * width + column);
    }
  }

  #blend(index: number, colour: Colour, opacity: number): void {
    for (let channel = 0; channel < 4; channel++) {
      // A square root is near enough to a camera's gamma.
      const value = channel === 3 ? 1 : Math.sqrt(Math.min(colour[channel], 1));
      const at = 4 * index + channel;
      this.pixels[at] = this.pixels[at] * (1 - opacity) + 255 * value * opacity;
    }
  }
}
