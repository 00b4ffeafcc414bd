/** A token bucket: an allowance for each second, which can be saved up for a burst. */
export class Allowance {
  #rate;
  #left;
  #at = performance.now();

  constructor(rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Whether there was this much to spend. */
  spend(amount) {
    const now = performance.now();
    const earned = ((now - this.#at) / 1000) * this.#rate.perSecond;
    this.#at = now;
    this.#left = Math.min(this.#rate.burst, this.#left + earned) - amount;
    return this.#left >= 0;
  }
}

/**
 * Finds the size of each MQTT packet in a stream as the packet begins. The broker would first hold
 * all of it, and a packet can claim 256 MB and come in many small frames.
 */
export class PacketSizes {
  /** The bytes of a packet's header so far: its type, then its size in base 128, lowest digit first. */
  #header = [];
  #toSkip = 0;

  /** The sizes of the packets whose headers end in these bytes. */
  read(bytes) {
    const sizes = [];
    let place = this.#toSkip;
    while (place < bytes.length) {
      const byte = bytes[place];
      place += 1;
      this.#header.push(byte);
      const goesOn = this.#header.length === 1 || (byte >= 128 && this.#header.length < 5);
      if (goesOn) continue;
      const size = this.#header.slice(1).reduceRight((sum, digit) => sum * 128 + (digit % 128), 0);
      this.#header = [];
      sizes.push(size);
      place += size;
    }
    this.#toSkip = place - bytes.length;
    return sizes;
  }
}
