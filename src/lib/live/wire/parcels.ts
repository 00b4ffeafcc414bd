import { concatBytes } from '@noble/ciphers/utils.js';

// A long game is more than a relay carries at once, so a message travels in numbered parcels.

export const PARCEL_BYTES = 32_000;
/** Room for a record with every entry that one can have. */
export const MESSAGE_BYTES = 16_000_000;
const MOST_PARCELS = MESSAGE_BYTES / PARCEL_BYTES;
/** How many messages can be arriving at once. Any that is given up is asked for again. */
const MOST_UNFINISHED = 4;

/** Where each number is in a parcel's label. */
const AT = { sender: 0, message: 4, index: 8, count: 10, content: 12 };

const labelOf = (parcel: Uint8Array): DataView =>
  new DataView(parcel.buffer, parcel.byteOffset, AT.content);

/** Splits the messages of one page, and puts those of others together. */
export class Parcels {
  readonly #sender = crypto.getRandomValues(new Uint32Array(1))[0];
  #sent = 0;
  readonly #unfinished = new Map<bigint, Map<number, Uint8Array>>();

  split(message: Uint8Array): Uint8Array[] {
    const count = Math.ceil(message.length / PARCEL_BYTES);
    this.#sent += 1;
    return Array.from({ length: count }, (_, index) => {
      const content = message.subarray(index * PARCEL_BYTES, (index + 1) * PARCEL_BYTES);
      const parcel = concatBytes(new Uint8Array(AT.content), content);
      const label = labelOf(parcel);
      label.setUint32(AT.sender, this.#sender);
      label.setUint32(AT.message, this.#sent);
      label.setUint16(AT.index, index);
      label.setUint16(AT.count, count);
      return parcel;
    });
  }

  /** The message that this parcel completes, unless it is this page's own coming back. */
  join(parcel: Uint8Array): Uint8Array | null {
    if (parcel.length <= AT.content || parcel.length > AT.content + PARCEL_BYTES) return null;
    const label = labelOf(parcel);
    const index = label.getUint16(AT.index);
    const count = label.getUint16(AT.count);
    if (label.getUint32(AT.sender) === this.#sender || index >= count || count > MOST_PARCELS)
      return null;
    const content = parcel.subarray(AT.content);
    if (count === 1) return content;

    const id = label.getBigUint64(AT.sender);
    const parts = (this.#unfinished.get(id) ?? new Map<number, Uint8Array>()).set(index, content);
    this.#unfinished.delete(id);
    if (parts.size >= count)
      return concatBytes(...[...parts].sort(([a], [b]) => a - b).map(([, part]) => part));
    this.#unfinished.set(id, parts);
    const [oldest] = this.#unfinished.keys();
    if (this.#unfinished.size > MOST_UNFINISHED) this.#unfinished.delete(oldest);
    return null;
  }
}
