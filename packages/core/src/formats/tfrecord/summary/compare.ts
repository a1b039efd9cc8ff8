// Two sets of records, such as train and test, key by key.
import { count, grouped, series } from "../../../errors/words.ts";
import { formName, shapesText } from "../spec/encoded.ts";
import { byKey } from "./merge.ts";
import type { KeySummary, Lengths, Numbers, Summary } from "./types.ts";
import { meanOf, shortNumber, valueCounts } from "./values.ts";

export interface KeyComparison {
  readonly key: string;
  readonly inFeatureList: boolean;
  readonly sides: readonly [KeySummary | null, KeySummary | null];
  /** Sentences that call the sets A and B. Empty if nothing stands out. */
  readonly differences: readonly string[];
}

/** A difference in shares must be this large, and also beyond what chance gives sets of their sizes. */
const LEAST_GAP = 0.1;
/** Kolmogorov and Smirnov's bound, for a false alarm in about 10,000 keys. */
const CHANCE = 2.2;
const VALUES_NAMED = 5;

const isBeyondChance = (gap: number, a: number, b: number): boolean =>
  gap > Math.max(LEAST_GAP, CHANCE * Math.sqrt(1 / a + 1 / b));
const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;
const unlike = (what: string, a: string, b: string): string[] => (a === b ? [] : [`${what} ${a} in A, but ${b} in B.`]);

type Bins = readonly { readonly from: number; readonly count: number }[];

/** The greatest difference between the shares that lie below some value. */
function widestGap(a: Bins, b: Bins): number {
  const shares = (bins: Bins, sign: number) => {
    const total = bins.reduce((sum, bin) => sum + bin.count, 0);
    return bins.map(({ from, count }) => ({ from, share: (sign * count) / total }));
  };
  const changes = [...shares(a, 1), ...shares(b, -1)].sort((x, y) => x.from - y.from);
  let [gap, widest] = [0, 0];
  for (const [at, { from, share }] of changes.entries()) {
    gap += share;
    if (changes[at + 1]?.from !== from) widest = Math.max(widest, Math.abs(gap));
  }
  return widest;
}

function lengthDifferences(what: string, a: Lengths | null, b: Lengths | null, records: [number, number]): string[] {
  if (a === null || b === null) return [];
  const text = ({ min, max }: Lengths) => (min === max ? grouped(min) : `${grouped(min)} to ${grouped(max)}`);
  const isFixed = ({ min, max }: Lengths, at: number) => min === max && records[at] >= 10;
  if ([a, b].some(isFixed)) return unlike(what, text(a), text(b));
  if (!isBeyondChance(widestGap(a.histogram, b.histogram), ...records)) return [];
  const mean = ({ total, histogram }: Lengths) =>
    shortNumber(total / histogram.reduce((sum, bin) => sum + bin.count, 0));
  return [`${what} ${mean(a)} on average in A and ${mean(b)} in B.`];
}

function numberDifferences(a: Numbers, b: Numbers, records: [number, number]): string[] {
  const faults = ({ nan, infinite }: Numbers) => nan + infinite;
  const [side, faulty] = faults(a) > 0 ? (["A", a] as const) : (["B", b] as const);
  const odd =
    faults(a) > 0 !== faults(b) > 0 ? [`Only ${side} has NaN or infinite values: ${grouped(faults(faulty))}.`] : [];
  const step = Math.max(a.step, b.step);
  const bins = ({ histogram }: Numbers) =>
    histogram.map(({ from, count }) => ({ from: Math.floor(from / step), count }));
  // The values of one record are not independent, so the records are what is counted.
  if (a.finite === 0 || b.finite === 0 || !isBeyondChance(widestGap(bins(a), bins(b)), ...records)) return odd;
  return [
    ...odd,
    `Values are spread differently, with a mean of ${shortNumber(meanOf(a))} in A and ${shortNumber(meanOf(b))} in B.`,
  ];
}

function countDifferences(a: KeySummary, b: KeySummary): string[] {
  const [ours, theirs] = [valueCounts(a), valueCounts(b)];
  if (ours === null || theirs === null) return [];
  const [first, second] = [ours, theirs].map((counts) => {
    const total = counts.reduce((sum, each) => sum + each.count, 0);
    return new Map(counts.map(({ value, count }) => [value, count / total]));
  });
  function only(side: string, own: Map<string, number>, other: Map<string, number>): string[] {
    const values = [...own.keys()].filter((value) => !other.has(value));
    const more = values.length > VALUES_NAMED ? [count(values.length - VALUES_NAMED, "more value")] : [];
    return values.length === 0 ? [] : [`Only ${side} has ${series([...values.slice(0, VALUES_NAMED), ...more])}.`];
  }
  const gapOf = (value: string) => Math.abs((first.get(value) ?? 0) - (second.get(value) ?? 0));
  const [widest] = [...first.keys()].filter((value) => second.has(value)).sort((x, y) => gapOf(y) - gapOf(x));
  const isShifted = widest !== undefined && isBeyondChance(gapOf(widest), a.records, b.records);
  const shares = [first, second].map((side) => percent(side.get(widest) ?? 0));
  return [
    ...only("A", first, second),
    ...only("B", second, first),
    ...(isShifted ? unlike(`The value ${widest} makes up`, shares[0], shares[1]) : []),
  ];
}

function differencesOf(a: KeySummary, b: KeySummary, examples: [number, number]): string[] {
  const kinds = (about: KeySummary) =>
    series(about.kinds.flatMap(({ kind }) => (kind === "none" ? [] : `${kind}_list`)).sort());
  if (kinds(a) && kinds(b) && kinds(a) !== kinds(b)) return unlike("It is", kinds(a), kinds(b));
  const records: [number, number] = [a.records, b.records];
  const missing = records.map((present, side) => examples[side] - present);
  const gap = Math.abs(missing[0] / examples[0] - missing[1] / examples[1]);
  const isPresenceOdd = missing[0] > 0 !== missing[1] > 0 || isBeyondChance(gap, ...examples);
  const lacking = missing.map((amount, side) => `${grouped(amount)} of ${count(examples[side], "record")}`);
  const forms = ({ strings }: KeySummary) =>
    series(strings?.forms.flatMap(({ kind }) => (kind === "empty" ? [] : formName(kind))).sort() ?? []);
  const isEven = ({ strings, records }: KeySummary) =>
    records >= 10 && strings?.shapes.length === 1 && String(strings.shapes[0].min) === String(strings.shapes[0].max);
  const areShapesOdd = isEven(a) || isEven(b) || String(a.strings?.dtypes) !== String(b.strings?.dtypes);
  const counts = countDifferences(a, b);
  return [
    ...(isPresenceOdd ? unlike("It is missing from", lacking[0], lacking[1]) : []),
    ...lengthDifferences("Its steps number", a.steps, b.steps, records),
    ...lengthDifferences("Its length is", a.lengths, b.lengths, records),
    ...(forms(a) && forms(b) ? unlike("It holds", forms(a), forms(b)) : []),
    ...(a.strings?.shapes.length && b.strings?.shapes.length && areShapesOdd
      ? unlike("It decodes to", shapesText(a.strings), shapesText(b.strings))
      : []),
    ...counts,
    ...(a.numbers && b.numbers && counts.length === 0 ? numberDifferences(a.numbers, b.numbers, records) : []),
  ];
}

export function compareSummaries(a: Summary, b: Summary): KeyComparison[] {
  const identity = ({ key, inFeatureList }: KeySummary): string => `${inFeatureList} ${key}`;
  const [ours, theirs] = [a, b].map(({ keys }) => new Map(keys.map((about) => [identity(about), about])));
  return [...new Map([...ours, ...theirs]).values()].sort(byKey).map((about) => {
    const sides = [ours.get(identity(about)) ?? null, theirs.get(identity(about)) ?? null] as const;
    const [own, lacking] = sides[0] ? (["A", b] as const) : (["B", a] as const);
    const alone = lacking.keysOmitted
      ? `Only ${own} lists it, but the other has keys that are not listed.`
      : `Only ${own} has it.`;
    const differences = sides[0] && sides[1] ? differencesOf(sides[0], sides[1], [a.examples, b.examples]) : [alone];
    return { key: about.key, inFeatureList: about.inFeatureList, sides, differences };
  });
}
