import type { PathStep } from "../errors/diagnosis.ts";
import { WrongTypeError } from "../errors/errors.ts";
import { kindOf } from "../errors/words.ts";

/** Lifts surrogates above every other UTF-16 unit, which is where the code points that they spell belong. */
function unitRank(unit: number): number {
  return unit >= 0xd800 && unit < 0xe000 ? unit + 0x10000 : unit;
}

function byCodePoint(left: string, right: string): number {
  const shared = Math.min(left.length, right.length);
  for (let at = 0; at < shared; at++) {
    const mine = left.charCodeAt(at);
    const theirs = right.charCodeAt(at);
    if (mine !== theirs) return unitRank(mine) - unitRank(theirs);
  }
  return left.length - right.length;
}

/** Sorts in place by code point, as Python does. JavaScript's own order is by UTF-16 unit. */
export function sortStrings(keys: string[]): string[] {
  // Most objects are small and already in order, and for those a call of `sort` costs more than all the rest.
  for (let at = 1; at < keys.length; at++) {
    if (byCodePoint(keys[at - 1], keys[at]) > 0) return keys.sort(byCodePoint);
  }
  return keys;
}

/** Sorts in place. Like Python, it refuses keys that have no order among themselves. */
export function sortMapKeys(keys: unknown[]): PathStep[] {
  const expected = typeof keys[0] === "string" ? "string" : "number";
  const at = keys.findIndex((key) => typeof key !== expected || Number.isNaN(key));
  if (at === -1) {
    return expected === "string" ? sortStrings(keys as string[]) : (keys as number[]).sort((a, b) => a - b);
  }
  const found = at === 0 ? kindOf(keys[0]) : `both ${kindOf(keys[0])} and ${kindOf(keys[at])}`;
  throw new WrongTypeError(`A nest sorts its keys, but this \`Map\` has ${found} among them.`, {
    code: "keys-not-sortable",
    actual: kindOf(keys[at]),
    fix: "Use only strings or only numbers as the keys of one `Map`.",
  });
}
