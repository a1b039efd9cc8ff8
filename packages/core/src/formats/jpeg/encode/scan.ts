// Turns coefficients into symbols, by annexes F and G of the standard.
import type { Component } from "./components.ts";
import type { SymbolSink } from "./huffman.ts";

export interface Scan {
  readonly components: readonly Component[];
  /** The first and last places in the zigzag order that it covers. */
  readonly first: number;
  readonly last: number;
  /** How many low bits it leaves for later scans. */
  readonly shift: number;
  /** Whether it adds one bit to values that an earlier scan has sent. */
  readonly refines?: boolean;
}

/** A component's table for all but the first coefficient has this added to its number. */
export const AC = 2;
const SIXTEEN_ZEROS = 0xf0;
const LONGEST_RUN = 0x7fff;
/** libjpeg ends a run of blocks early once this many bits wait for it. */
const MOST_WAITING_BITS = 937;

/** Visits the start of each block, or -1 for one that only fills a unit at the image's edge. */
function eachBlock(components: readonly Component[], visit: (component: Component, start: number) => void): void {
  const [{ rows, columns, sampling }] = components;
  const unit = components.length === 1 ? 1 : sampling;
  for (let top = 0; top * unit < rows; top++) {
    for (let left = 0; left * unit < columns; left++) {
      for (const component of components) {
        const side = Math.min(unit, component.sampling);
        for (let y = top * side; y < (top + 1) * side; y++) {
          for (let x = left * side; x < (left + 1) * side; x++) {
            visit(component, y < component.rows && x < component.columns ? 64 * (y * component.columns + x) : -1);
          }
        }
      }
    }
  }
}

class ScanCoder {
  readonly #scan: Scan;
  readonly #sink: SymbolSink;
  /** By component. */
  readonly #lastDc = [0, 0, 0, 0];
  /** Blocks whose ends are still to be sent, and the refining bits that follow those ends. */
  #run = 0;
  readonly #waiting: number[] = [];

  constructor(scan: Scan, sink: SymbolSink) {
    this.#scan = scan;
    this.#sink = sink;
  }

  dc({ id, table, coefficients }: Component, start: number): void {
    const { shift, refines } = this.#scan;
    const value = start === -1 ? this.#lastDc[id] : coefficients[start] >> shift;
    if (refines) this.#sink.bits(value, 1);
    else this.#value(table, 0, value - this.#lastDc[id]);
    this.#lastDc[id] = value;
  }

  ac({ table, coefficients }: Component, start: number): void {
    const { first, last, shift } = this.#scan;
    let zeros = start === -1 ? 1 : 0;
    for (let place = first || 1; place <= last && start !== -1; place++) {
      const value = coefficients[start + place];
      const size = Math.abs(value) >> shift;
      if (size === 0) {
        zeros++;
        continue;
      }
      this.endRun(table);
      for (; zeros > 15; zeros -= 16) this.#sink.symbol(AC + table, SIXTEEN_ZEROS);
      this.#value(AC + table, zeros, value < 0 ? -size : size);
      zeros = 0;
    }
    // Only a progressive scan, which never starts at the first coefficient, has runs of blocks.
    if (zeros > 0 && (++this.#run === LONGEST_RUN || first === 0)) this.endRun(table);
  }

  refineAc({ table, coefficients }: Component, start: number): void {
    const { first, last, shift } = this.#scan;
    const sizeAt = (place: number) => Math.abs(coefficients[start + place]) >> shift;
    let lastNew = last;
    while (lastNew >= first && sizeAt(lastNew) !== 1) lastNew--;
    const corrections: number[] = [];
    let zeros = 0;
    for (let place = first; place <= last; place++) {
      const size = sizeAt(place);
      if (size === 0) {
        zeros++;
        continue;
      }
      for (; zeros > 15 && place <= lastNew; zeros -= 16) {
        this.endRun(table);
        this.#sink.symbol(AC + table, SIXTEEN_ZEROS);
        this.#send(corrections);
      }
      if (size > 1) corrections.push(size & 1);
      else {
        this.endRun(table);
        this.#value(AC + table, zeros, Math.sign(coefficients[start + place]));
        this.#send(corrections);
        zeros = 0;
      }
    }
    if (zeros === 0 && corrections.length === 0) return;
    this.#waiting.push(...corrections);
    if (++this.#run === LONGEST_RUN || this.#waiting.length > MOST_WAITING_BITS) this.endRun(table);
  }

  endRun(table: number): void {
    if (this.#run === 0) return;
    const length = 31 - Math.clz32(this.#run);
    this.#sink.symbol(AC + table, length << 4);
    this.#sink.bits(this.#run, length);
    this.#send(this.#waiting);
    this.#run = 0;
  }

  #value(table: number, zeros: number, value: number): void {
    const length = 32 - Math.clz32(Math.abs(value));
    this.#sink.symbol(table, (zeros << 4) | length);
    this.#sink.bits(value < 0 ? value - 1 : value, length);
  }

  /** Empties the list. */
  #send(bits: number[]): void {
    if (bits.length > 0) for (const bit of bits.splice(0)) this.#sink.bits(bit, 1);
  }
}

export function codeScan(scan: Scan, sink: SymbolSink): void {
  const coder = new ScanCoder(scan, sink);
  eachBlock(scan.components, (component, start) => {
    if (scan.first === 0) coder.dc(component, start);
    if (scan.last > 0 && scan.refines) coder.refineAc(component, start);
    else if (scan.last > 0) coder.ac(component, start);
  });
  coder.endRun(scan.components[0].table);
}
