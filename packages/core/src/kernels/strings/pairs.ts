// Each operand has `size` strings, or one that serves for all.
import type { ByteStrings } from "../buffers/byte-strings.ts";
import { allocate } from "../buffers/storage.ts";
import { joinAcross } from "./join.ts";

export function joinPairs(x: ByteStrings, y: ByteStrings, size: number): ByteStrings {
  return joinAcross([x, y], size, new Uint8Array(0));
}

/** `whenSame` where two strings are equal, and its opposite elsewhere. */
export function comparePairs(x: ByteStrings, y: ByteStrings, size: number, whenSame: 0 | 1): Uint8Array {
  const flags = allocate("bool", size) as Uint8Array;
  const [leftStep, rightStep] = [x, y].map(({ length }) => (length === 1 ? 0 : 1));
  for (let i = 0; i < size; i++) flags[i] = x.equalsAt(i * leftStep, y, i * rightStep) ? whenSame : 1 - whenSame;
  return flags;
}
