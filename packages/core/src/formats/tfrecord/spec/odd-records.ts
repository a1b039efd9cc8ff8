// A spec parses every record, so it must not make the odd ones look sound.
import { count, grouped } from "../../../errors/words.ts";
import { exactCounts } from "../summary/lengths.ts";
import type { KeySummary, Lengths, Numbers, Summary } from "../summary/types.ts";

/** Up to this share of the records, a difference is as likely a fault as a design. */
const RARE = 0.02;

const mayHold = ({ min, max, step, histogram }: Numbers, value: number): boolean =>
  min <= value && value <= max && histogram.some(({ from }) => from === Math.floor(value / step) * step);

/** A default that no record has as its value, if one is known. */
export function unusedValue({ kinds, numbers, strings }: KeySummary): number | "" | "NaN" | undefined {
  if (numbers === null) return strings?.minSize === 0 ? undefined : "";
  const isFloat = kinds.some(({ kind }) => kind === "float");
  if (isFloat && numbers.nan === 0) return "NaN";
  if (!mayHold(numbers, -1)) return -1;
  return !isFloat && Number.isSafeInteger(numbers.min - 1) ? numbers.min - 1 : undefined;
}

interface Oddity {
  readonly odd: number;
  readonly total: number;
  readonly unit: string;
  /** What one of them does, and what several do. */
  readonly verbs: readonly [string, string];
  readonly object: string;
}

function otherLengths(lengths: Lengths | null, unit: string, measure: string): Oddity[] {
  const [usual] = lengths ? exactCounts(lengths).sort((a, b) => b.count - a.count) : [];
  if (!lengths || !usual) return [];
  const total = lengths.histogram.reduce((sum, bin) => sum + bin.count, 0);
  const object = `${measure} other than ${grouped(usual.length)}`;
  return [{ odd: total - usual.count, total, unit, verbs: ["has", "have"], object }];
}

/** Counts the records that differ in a key from nearly all the others. */
export function oddRecordsNote(about: KeySummary, { examples }: Summary): string | undefined {
  const oddities: Oddity[] = [
    { odd: examples - about.records, total: examples, unit: "record", verbs: ["lacks", "lack"], object: "this key" },
    ...otherLengths(about.lengths, about.inFeatureList ? "step" : "record", "a length"),
    ...otherLengths(about.steps, "record", "a number of steps"),
  ];
  const rare = oddities.filter(({ odd, total }) => odd > 0 && odd <= RARE * total);
  if (rare.length === 0) return undefined;
  const clauses = rare.map(
    ({ odd, total, unit, verbs, object }) =>
      `${grouped(odd)} of ${count(total, unit)} ${verbs[odd === 1 ? 0 : 1]} ${object}`,
  );
  return `${clauses.join(", and ")}: ${rare.length === 1 && rare[0].odd === 1 ? "it" : "they"} may be bad`;
}
