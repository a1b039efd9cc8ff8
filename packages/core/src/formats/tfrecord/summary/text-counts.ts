import { lossyText } from "../../../kernels/strings/decode-text.ts";
import { isLabelKey } from "../conventions.ts";
import { TEXT_BYTES_SHOWN } from "./recognise.ts";
import { isAt } from "./typed-value.ts";
import type { TextCount } from "./types.ts";

export const mostTextsFor = (key: string): number => (isLabelKey(key) ? 4096 : 64);

const inOrder = (texts: TextCount[]): TextCount[] => texts.sort((a, b) => (a.text < b.text ? -1 : 1));

/** Counts each text, for as long as they are short and few. */
export class TextTally {
  readonly #most: number;
  /** By a hash of the bytes, which saves decoding each value. */
  #buckets: Map<number, { bytes: Uint8Array; count: number }[]> | null = new Map();
  #size = 0;

  constructor(most: number) {
    this.#most = most;
  }

  giveUp(): void {
    this.#buckets = null;
  }

  add(bytes: Uint8Array, start: number, end: number): void {
    if (end - start > TEXT_BYTES_SHOWN) this.giveUp();
    if (this.#buckets === null) return;
    let hash = 0;
    for (let at = start; at < end; at++) hash = (hash * 31 + bytes[at]) & 0x1ffffff;
    const bucket = this.#buckets.get(hash) ?? [];
    for (const known of bucket) {
      if (known.bytes.length !== end - start || !isAt(bytes, start, known.bytes)) continue;
      known.count++;
      return;
    }
    this.#buckets.set(hash, [...bucket, { bytes: new Uint8Array(bytes.subarray(start, end)), count: 1 }]);
    if (++this.#size > this.#most) this.giveUp();
  }

  snapshot(): TextCount[] | null {
    const all = this.#buckets && [...this.#buckets.values()].flat();
    return all && inOrder(all.map(({ bytes, count }) => ({ text: lossyText(bytes), count })));
  }
}

type Texts = readonly TextCount[] | null;

export function mergeTexts(a: Texts, b: Texts, most: number): Texts {
  if (a === null || b === null) return null;
  const counts = new Map(a.map(({ text, count }) => [text, count]));
  for (const { text, count } of b) counts.set(text, (counts.get(text) ?? 0) + count);
  return counts.size > most ? null : inOrder(Array.from(counts, ([text, count]) => ({ text, count })));
}
