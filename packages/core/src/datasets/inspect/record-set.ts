/** A set of positions in one file or source, at one bit for each. */
export class RecordSet {
  size = 0;
  #bits = new Uint8Array(0);

  has(record: number): boolean {
    return ((this.#bits[Math.floor(record / 8)] ?? 0) & (1 << (record % 8))) !== 0;
  }

  /** Whether it is new. */
  add(record: number): boolean {
    if (this.has(record)) return false;
    const byte = Math.floor(record / 8);
    if (byte >= this.#bits.length) {
      const grown = new Uint8Array(Math.max(byte + 1, 2 * this.#bits.length));
      grown.set(this.#bits);
      this.#bits = grown;
    }
    this.#bits[byte] |= 1 << (record % 8);
    this.size++;
    return true;
  }

  *[Symbol.iterator](): Iterator<number> {
    for (let record = 0; record < 8 * this.#bits.length; record++) if (this.has(record)) yield record;
  }
}
