import { distance, type Point, type SeenDie, type Detection } from '../detection';
import type { Picture } from '../vision/picture';

type Color = ArrayLike<number>;

/** Whatever stays in view for a few times this long becomes part of the table. */
const MEMORY_MS = 4000;

/** Levels that are this far apart, out of 255, are plainly different. */
const OTHER_COLOR = 25;

/** A die is held when a hand covers this many of its own areas, within this many edges of it. */
const GRASP = { area: 2, reach: 2.2 };

/** Skin of any shade is a dull orange. */
function isSkin(red: number, green: number, blue: number): boolean {
  return (
    red > 45 && green > 0.5 * red && green < 0.9 * red && blue > 0.3 * red && blue < 1.1 * green
  );
}

/** Whether a color is neither the table's nor the table's in shadow. */
function standsOut(color: Color, table: Color): boolean {
  const [sum, tableSum] = [color, table].map((each) => each[0] + each[1] + each[2] + 30);
  const hueGap = (channel: number): number =>
    (color[channel] + 10) / sum - (table[channel] + 10) / tableSum;
  return Math.hypot(hueGap(0), hueGap(1), hueGap(2)) > 0.05 || sum > 1.3 * tableSum;
}

function medianColor({ data }: Picture): Color {
  return [0, 1, 2].map((channel) => {
    const levels = data.filter((_, at) => at % 4 === channel).sort();
    return levels[levels.length >> 1];
  });
}

/** Learns how the table looks, so as to tell a hand from wood or leather of the same color. */
export class HandFinder {
  readonly #table: Float32Array;
  #latest: Picture;
  #time: number;

  constructor(thumbnail: Picture, time: number) {
    this.#table = Float32Array.from(thumbnail.data);
    this.#latest = thumbnail;
    this.#time = time;
  }

  /** The places in a thumbnail that show a hand, in its pixels. */
  find(thumbnail: Picture): Point[] {
    const { width, data } = thumbnail;
    const usual = medianColor(thumbnail);
    const hand: Point[] = [];
    for (let at = 0; at < data.length; at += 4) {
      if (!isSkin(data[at], data[at + 1], data[at + 2])) continue;
      const color = data.subarray(at, at + 3);
      if (standsOut(color, usual) && standsOut(color, this.#table.subarray(at, at + 3)))
        hand.push({ x: ((at / 4) % width) + 0.5, y: Math.floor(at / 4 / width) + 0.5 });
    }
    return hand;
  }

  /** Notes that the picture has been this one since `time`. */
  learn(thumbnail: Picture, time: number): void {
    const share = 1 - Math.exp((this.#time - time) / MEMORY_MS);
    const { data } = this.#latest;
    for (let at = 0; at < data.length; at++)
      this.#table[at] += share * (data[at] - this.#table[at]);
    if (this.#isElsewhere(thumbnail)) this.#table.set(thumbnail.data);
    this.#latest = thumbnail;
    this.#time = time;
  }

  /** Whether most of the picture is new, which means that the phone has moved and not a hand. */
  #isElsewhere({ data }: Picture): boolean {
    const gap = (at: number): number => Math.abs(data[at] - this.#table[at]);
    let changed = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (Math.max(gap(at), gap(at + 1), gap(at + 2)) > OTHER_COLOR) changed++;
    }
    return changed > data.length / 4 / 2;
  }
}

/** Marks the dice that lie in or against a hand, which was found in a thumbnail of the picture. */
export function withHeldDice(detection: Detection, hand: Point[], thumbnail: Picture): Detection {
  const scale = detection.width / thumbnail.width;
  const isNear = ({ x, y }: Point, die: SeenDie, edges: number): boolean =>
    distance({ x: x * scale, y: y * scale }, die) < edges * die.edge;
  // Ivory dice have the color of skin too.
  const skin = hand.filter((point) => !detection.dice.some((die) => isNear(point, die, 0.9)));
  const isHeld = (die: SeenDie): boolean =>
    skin.filter((point) => isNear(point, die, GRASP.reach)).length >
    GRASP.area * (die.edge / scale) ** 2;
  return { ...detection, dice: detection.dice.map((die) => ({ ...die, isHeld: isHeld(die) })) };
}
