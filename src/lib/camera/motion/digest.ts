// A frame's bytes, summed in blocks. Whatever the pixel format, a change on the table changes a sum.

/** A block is this many bytes wide and rows high, which is about the size of a distant die. */
const BLOCK = 16;

/** Only one row in this many is summed. */
const ROW_STEP = 4;

/** Noise changes a block's mean by less than this, except in poor light. */
const NOISE = 4;

export function digestOf(bytes: Uint8Array, rowLength: number): Uint16Array {
  const columns = Math.floor(rowLength / BLOCK);
  const rows = Math.floor(bytes.length / rowLength);
  const sums = new Uint16Array(columns * Math.ceil(rows / BLOCK));
  for (let row = 0; row < rows; row += ROW_STEP) {
    for (let column = 0; column < columns; column++) {
      const start = row * rowLength + column * BLOCK;
      let sum = 0;
      for (let at = start; at < start + BLOCK; at++) sum += bytes[at];
      sums[Math.floor(row / BLOCK) * columns + column] += sum;
    }
  }
  return sums;
}

export function areAlike(first: Uint16Array, second: Uint16Array): boolean {
  const limit = (NOISE * BLOCK * BLOCK) / ROW_STEP;
  return (
    first.length === second.length && first.every((sum, at) => Math.abs(sum - second[at]) <= limit)
  );
}
