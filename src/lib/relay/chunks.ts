import { concatBytes } from '@noble/ciphers/utils.js';

// A long game is more than a relay carries at once, so a message travels in numbered chunks.

export const CHUNK_BYTES = 32_000;
/** Room for a record with every entry that one can have. */
export const MESSAGE_BYTES = 16_000_000;
const MOST_CHUNKS = MESSAGE_BYTES / CHUNK_BYTES;
/** How many messages can be arriving at once. Any that is given up is asked for again. */
const MOST_UNFINISHED = 4;

/** Where each number is in a chunk's header. */
const AT = { sender: 0, message: 4, index: 8, count: 10, content: 12 };

const headerOf = (chunk: Uint8Array): DataView =>
  new DataView(chunk.buffer, chunk.byteOffset, AT.content);

/** Splits the messages of one page, and puts those of others together. */
export class Chunks {
  readonly #sender = crypto.getRandomValues(new Uint32Array(1))[0];
  #sent = 0;
  readonly #unfinished = new Map<bigint, Map<number, Uint8Array>>();

  split(message: Uint8Array): Uint8Array[] {
    const count = Math.ceil(message.length / CHUNK_BYTES);
    this.#sent += 1;
    return Array.from({ length: count }, (_, index) => {
      const content = message.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      const chunk = concatBytes(new Uint8Array(AT.content), content);
      const header = headerOf(chunk);
      header.setUint32(AT.sender, this.#sender);
      header.setUint32(AT.message, this.#sent);
      header.setUint16(AT.index, index);
      header.setUint16(AT.count, count);
      return chunk;
    });
  }

  /** The message that this chunk completes, unless it is this page's own coming back. */
  join(chunk: Uint8Array): Uint8Array | null {
    if (chunk.length <= AT.content || chunk.length > AT.content + CHUNK_BYTES) return null;
    const header = headerOf(chunk);
    const index = header.getUint16(AT.index);
    const count = header.getUint16(AT.count);
    if (header.getUint32(AT.sender) === this.#sender || index >= count || count > MOST_CHUNKS)
      return null;
    const content = chunk.subarray(AT.content);
    if (count === 1) return content;

    const id = header.getBigUint64(AT.sender);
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
