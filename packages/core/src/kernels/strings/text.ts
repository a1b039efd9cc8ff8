import { type ByteStrings, ByteStringsBuilder } from "../buffers/byte-strings.ts";
import { lossyText } from "./decode-text.ts";

const encoder = new TextEncoder();

export function bytesOf(text: string | Uint8Array): Uint8Array {
  return typeof text === "string" ? encoder.encode(text) : text;
}

/** String `index` as text, with U+FFFD for whatever is not UTF-8. */
export function textAt(strings: ByteStrings, index: number): string {
  return lossyText(strings.bytesAt(index));
}

export function stringsFrom(size: number, make: (index: number) => string | Uint8Array): ByteStrings {
  const builder = new ByteStringsBuilder();
  for (let i = 0; i < size; i++) builder.add(make(i));
  return builder.finish();
}

/** Extends the builder's open string with string `index`. */
export function appendString(builder: ByteStringsBuilder, { bytes, offsets }: ByteStrings, index: number): void {
  builder.append(bytes, offsets[index], offsets[index + 1]);
}
