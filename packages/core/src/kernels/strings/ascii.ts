import { allocateBytes, ByteStrings, ByteStringsBuilder } from "../buffers/byte-strings.ts";

/** Space, tab, line feed, vertical tab, form feed and carriage return. */
export function isSpace(byte: number): boolean {
  return byte <= 32 && (byte === 32 || (byte >= 9 && byte <= 13));
}

export function stripSpaces({ bytes, offsets, length }: ByteStrings): ByteStrings {
  const builder = new ByteStringsBuilder();
  for (let i = 0; i < length; i++) {
    let start = offsets[i];
    let end = offsets[i + 1];
    while (start < end && isSpace(bytes[start])) start++;
    while (end > start && isSpace(bytes[end - 1])) end--;
    builder.append(bytes, start, end);
    builder.end();
  }
  return builder.finish();
}

/** Changes the case of A to Z, and leaves every other byte alone. */
export function changeAsciiCase({ bytes, offsets, length }: ByteStrings, to: "lower" | "upper"): ByteStrings {
  const first = to === "lower" ? 0x41 : 0x61;
  const base = offsets[0];
  const changed = allocateBytes(offsets[length] - base);
  for (let at = 0; at < changed.length; at++) {
    const byte = bytes[base + at];
    changed[at] = byte >= first && byte < first + 26 ? byte ^ 0x20 : byte;
  }
  return new ByteStrings(changed, base === 0 ? offsets : offsets.map((offset) => offset - base));
}
