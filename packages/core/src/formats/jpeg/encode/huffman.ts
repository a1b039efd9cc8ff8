import { fitted } from "../../../kernels/buffers/byte-strings.ts";
import type { HuffmanTable } from "./tables.ts";

const LONGEST_CODE = 16;
/** Takes the code of all ones, which no real symbol may have. */
const RESERVED = 256;

/** Where a scan goes: first to be counted, then to be written. */
export interface SymbolSink {
  symbol(table: number, symbol: number): void;
  /** The last `length` bits of `value`, at most 16. */
  bits(value: number, length: number): void;
}

/** The length of each symbol's code in a Huffman tree. Among equal weights, later symbols are joined first. */
function codeLengths(frequencies: Uint32Array): number[] {
  const lengths = new Array<number>(RESERVED + 1).fill(0);
  const trees = [...frequencies, 1].flatMap((weight, id) => (weight > 0 ? { weight, id, leaves: [id] } : []));
  while (trees.length > 1) {
    trees.sort((a, b) => b.weight - a.weight || a.id - b.id);
    const [other, lightest] = trees.splice(-2);
    const leaves = [...lightest.leaves, ...other.leaves];
    for (const leaf of leaves) lengths[leaf]++;
    trees.push({ weight: lightest.weight + other.weight, id: lightest.id, leaves });
  }
  return lengths;
}

/** By annex K.2 of the standard. */
function fittedTable(frequencies: Uint32Array): HuffmanTable {
  const lengths = codeLengths(frequencies);
  const counts = new Array<number>(Math.max(LONGEST_CODE, ...lengths) + 1).fill(0);
  for (const length of lengths) counts[length]++;
  for (let length = counts.length - 1; length > LONGEST_CODE; length--) {
    while (counts[length] > 0) {
      const shorter = counts.findLastIndex((count, at) => count > 0 && at < length - 1);
      counts[length] -= 2;
      counts[length - 1]++;
      counts[shorter + 1] += 2;
      counts[shorter]--;
    }
  }
  counts[counts.findLastIndex((count) => count > 0)]--;
  const symbols = [...frequencies.keys()].filter((symbol) => lengths[symbol] > 0);
  return { counts: counts.slice(1, LONGEST_CODE + 1), symbols: symbols.sort((a, b) => lengths[a] - lengths[b]) };
}

export class SymbolCounter implements SymbolSink {
  readonly #frequencies: Uint32Array[] = [];

  symbol(table: number, symbol: number): void {
    this.#frequencies[table] ??= new Uint32Array(RESERVED);
    this.#frequencies[table][symbol]++;
  }

  bits(): void {}

  /** By table number, with gaps for those that were not used. */
  tables(): HuffmanTable[] {
    return this.#frequencies.map(fittedTable);
  }
}

/** For each symbol, its code times 32 plus the code's length. */
function codesOf({ counts, symbols }: HuffmanTable): Int32Array {
  const codes = new Int32Array(RESERVED);
  for (let length = 1, code = 0, at = 0; length <= LONGEST_CODE; length++, code *= 2) {
    for (let left = counts[length - 1]; left > 0; left--) codes[symbols[at++]] = 32 * code++ + length;
  }
  return codes;
}

export class SymbolWriter implements SymbolSink {
  readonly #codes: Int32Array[];
  #bytes = new Uint8Array(4096);
  #size = 0;
  #buffer = 0;
  #buffered = 0;

  constructor(tables: readonly HuffmanTable[]) {
    this.#codes = tables.map(codesOf);
  }

  symbol(table: number, symbol: number): void {
    const code = this.#codes[table][symbol];
    this.bits(code >> 5, code & 31);
  }

  bits(value: number, length: number): void {
    if (this.#size + 4 > this.#bytes.length) {
      const grown = new Uint8Array(2 * this.#bytes.length);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#buffer = (this.#buffer << length) | (value & ((1 << length) - 1));
    for (this.#buffered += length; this.#buffered >= 8; this.#buffered -= 8) {
      const byte = (this.#buffer >> (this.#buffered - 8)) & 0xff;
      this.#bytes[this.#size] = byte;
      // A zero after 0xff tells it from a marker.
      this.#size += byte === 0xff ? 2 : 1;
    }
  }

  finish(): Uint8Array {
    this.bits(0xff, 7);
    return fitted(this.#bytes, this.#size);
  }
}
