import type { Area } from '../detection';
import type { Picture } from '../vision/picture';

type Size = Pick<Picture, 'width' | 'height'>;

const CELL = 4;

/** A set of the cells of a coarse grid over a thumbnail. */
export class Cells {
  readonly #size: Size;
  readonly #columns: number;
  readonly #rows: number;
  readonly #members = new Set<number>();

  constructor({ width, height }: Size) {
    this.#size = { width, height };
    this.#columns = Math.ceil(width / CELL);
    this.#rows = Math.ceil(height / CELL);
  }

  get count(): number {
    return this.#members.size;
  }

  get isEmpty(): boolean {
    return this.#members.size === 0;
  }

  get touchesBorder(): boolean {
    const area = this.area;
    return area !== null && (area.left * area.top === 0 || area.right === 1 || area.bottom === 1);
  }

  /** The least area that holds them all. */
  get area(): Area | null {
    if (this.isEmpty) return null;
    const places = [...this.#members].map((cell) => this.#placeOf(cell));
    const columns = places.map(({ column }) => column);
    const rows = places.map(({ row }) => row);
    return {
      left: Math.min(...columns) / this.#columns,
      top: Math.min(...rows) / this.#rows,
      right: (Math.max(...columns) + 1) / this.#columns,
      bottom: (Math.max(...rows) + 1) / this.#rows,
    };
  }

  addPixel(x: number, y: number): void {
    this.#members.add(Math.floor(y / CELL) * this.#columns + Math.floor(x / CELL));
  }

  addAll(others: Cells): void {
    for (const cell of others.#members) this.#members.add(cell);
  }

  without(others: Cells): Cells {
    const rest = new Cells(this.#size);
    for (const cell of this.#members) if (!others.#members.has(cell)) rest.#members.add(cell);
    return rest;
  }

  /** The patches of these cells that are joined to none of the others. */
  apartFrom(others: Cells): Cells {
    const joined = new Cells(this.#size);
    joined.addAll(others);
    // A set's iterator also visits what is added on the way, so this is a flood fill.
    for (const cell of joined.#members) {
      for (const next of this.#neighbors(cell))
        if (this.#members.has(next)) joined.#members.add(next);
    }
    return this.without(joined);
  }

  #placeOf(cell: number): { column: number; row: number } {
    return { column: cell % this.#columns, row: Math.floor(cell / this.#columns) };
  }

  #neighbors(cell: number): number[] {
    const { column } = this.#placeOf(cell);
    return [-1, 0, 1]
      .filter((right) => column + right >= 0 && column + right < this.#columns)
      .flatMap((right) => [-1, 0, 1].map((down) => cell + right + down * this.#columns));
  }
}
