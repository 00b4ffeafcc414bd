import type { Die, Vector, View } from './scene';

/** Where a die appears: its centre and edge in pixels, and the angle that it is seen from. */
export interface Spot {
  x: number;
  y: number;
  edge: number;
  tilt: number;
}

/** A pinhole camera aimed at the centre of a die in the middle of the table. */
export class Lens {
  readonly eye: Vector;
  readonly #view: View;
  readonly #focal: number;
  readonly #sin: number;
  readonly #cos: number;

  constructor(view: View) {
    this.#view = view;
    this.#focal = view.edgePixels * view.distance;
    this.#sin = Math.sin(view.tilt);
    this.#cos = Math.cos(view.tilt);
    this.eye = [0, -this.#sin * view.distance, this.#cos * view.distance + 0.5];
  }

  /** The unit direction of the ray through the middle of a pixel. */
  ray(column: number, row: number): Vector {
    const right = (column + 0.5 - this.#view.width / 2) / this.#focal;
    const up = (this.#view.height / 2 - row - 0.5) / this.#focal;
    const scale = 1 / Math.sqrt(1 + right * right + up * up);
    return [
      right * scale,
      (this.#sin + up * this.#cos) * scale,
      (up * this.#sin - this.#cos) * scale,
    ];
  }

  spot(x: number, y: number, z: number): Spot {
    const away = y - this.eye[1];
    const above = z - this.eye[2];
    const edge = this.#focal / (away * this.#sin - above * this.#cos);
    return {
      x: this.#view.width / 2 + x * edge,
      y: this.#view.height / 2 - (away * this.#cos + above * this.#sin) * edge,
      edge,
      tilt: Math.atan2(Math.hypot(x, away), -above),
    };
  }

  spotOf(die: Die): Spot {
    return this.spot(die.x, die.y, 0.5);
  }
}
