import type { RE2JS } from "re2js";
import { type ByteStrings, ByteStringsBuilder } from "../buffers/byte-strings.ts";

/** Bytes to write as they are, or the number of a group whose match to write. */
export type RewritePart = Uint8Array | number;

/** Expects UTF-8. */
export function matchesWhole(strings: ByteStrings, pattern: RE2JS): Uint8Array {
  return Uint8Array.from({ length: strings.length }, (_, i) => Number(pattern.matcher(strings.bytesAt(i)).matches()));
}

function nextCharacter(bytes: Uint8Array, from: number): number {
  let at = from + 1;
  while (at < bytes.length && (bytes[at] & 0xc0) === 0x80) at++;
  return at;
}

/** Expects UTF-8, and only groups that the pattern has. */
export function replaceMatches(
  strings: ByteStrings,
  pattern: RE2JS,
  rewrite: readonly RewritePart[],
  everyMatch: boolean,
): ByteStrings {
  const builder = new ByteStringsBuilder();
  for (let i = 0; i < strings.length; i++) {
    const bytes = strings.bytesAt(i);
    const matcher = pattern.matcher(bytes);
    let copied = 0;
    let lastEnd = -1;
    for (let from = 0; from <= bytes.length && matcher.find(from); ) {
      const [start, end] = [matcher.start(), matcher.end()];
      // In RE2, unlike in JavaScript, an empty match right after another match does not count.
      if (end === lastEnd) {
        from = nextCharacter(bytes, from);
        continue;
      }
      builder.append(bytes, copied, start);
      for (const part of rewrite) {
        if (typeof part !== "number") builder.append(part);
        else if (matcher.start(part) >= 0) builder.append(bytes, matcher.start(part), matcher.end(part));
      }
      from = copied = lastEnd = end;
      if (!everyMatch) break;
    }
    builder.append(bytes, copied);
    builder.end();
  }
  return builder.finish();
}
