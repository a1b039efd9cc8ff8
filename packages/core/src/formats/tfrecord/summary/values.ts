// A key's values in a few words, or as counts. The page and the command say the same.
import { count, grouped } from "../../../errors/words.ts";
import { isLabelKey } from "../conventions.ts";
import type { KeySummary, Numbers } from "./types.ts";

/** An integer key with no more values than this reads as a category. */
const FEW_VALUES = 12;

export interface ValueCount {
  /** A number in digits, or a text in quotes. */
  readonly value: string;
  /** A class's name. */
  readonly name?: string;
  readonly count: number;
}

export function shortNumber(value: number): string {
  if (Number.isSafeInteger(value)) return grouped(value);
  const rounded = Number(value.toPrecision(4));
  return Math.abs(rounded) >= 1e15 ? rounded.toExponential() : String(rounded);
}

export const meanOf = ({ sum, finite }: Numbers): number => sum / finite;

/** Such as "0 to 9, mean 4.5, 2 NaN". */
export function numbersText(numbers: Numbers): string {
  const { min, max, finite, nan, infinite } = numbers;
  const range = `${shortNumber(min)} to ${shortNumber(max)}, mean ${shortNumber(meanOf(numbers))}`;
  const isRounded = Math.abs(min) > Number.MAX_SAFE_INTEGER;
  const parts = [
    finite > 0 &&
      (min < max ? range : `${isRounded ? "about" : nan + infinite > 0 ? "" : "always"} ${shortNumber(min)}`.trim()),
    nan > 0 && `${grouped(nan)} NaN`,
    infinite > 0 && count(infinite, "infinity", "infinities"),
  ];
  return parts.filter(Boolean).join(", ");
}

/** How often each value comes: a few numbers in their order, and otherwise the commonest first.
 * Null unless the key reads as a label or a category. */
export function valueCounts({ key, numbers, strings }: KeySummary, names?: readonly string[]): ValueCount[] | null {
  const inOrder = (counts: ValueCount[]) => counts.sort((a, b) => b.count - a.count);
  const isLabel = isLabelKey(key) || names !== undefined;
  if (numbers === null) {
    const { texts, count: total = 0 } = strings ?? {};
    if (!texts || (!isLabel && 2 * texts.length > total)) return null;
    return inOrder(texts.map(({ text, count }) => ({ value: JSON.stringify(text), count })));
  }
  const { whole, step, histogram, finite, nan, infinite, min, max } = numbers;
  const isExact = whole && step <= 1 && nan + infinite === 0 && [min, max].every(Number.isSafeInteger);
  const isCategory = histogram.length > 1 && histogram.length <= FEW_VALUES && 2 * histogram.length <= finite;
  if (!isExact || strings !== null || !(isLabel || isCategory)) return null;
  const counts = histogram.map(({ from, count }) => ({ value: String(from), name: names?.[from], count }));
  return counts.length <= FEW_VALUES ? counts : inOrder(counts);
}
