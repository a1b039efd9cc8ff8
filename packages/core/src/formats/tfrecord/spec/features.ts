// Chooses how to parse one key. A length is fixed only by a convention or by enough records.
import { count, grouped, series } from "../../../errors/words.ts";
import { folderOf, graphSetOf, isBoxKey, isLabelKey, isObjectKey, isPluralKey, isShapeKey } from "../conventions.ts";
import type { KeySummary, Summary } from "../summary/types.ts";
import { oddRecordsNote, unusedValue } from "./odd-records.ts";
import type { SuggestedFeature, Suggestion } from "./types.ts";

export const DTYPES = { bytes: "string", float: "float32", int64: "int64" } as const;

/** With fewer than this, it may be chance that they all have a key, or have the same size. */
export const FEW = 10;
/** Short lists are more often alike by chance, so they need this many. */
const ENOUGH = 30;
const LONG_LIST = 8;

export type Choice = Pick<Suggestion, "feature" | "obvious" | "guess" | "note"> & { readonly because: string };

const explained = (feature: SuggestedFeature | null, because: string): Choice => ({ feature, because, obvious: false });
const noted = (feature: SuggestedFeature, note: string): Choice => ({
  feature,
  note,
  because: `has ${note}`,
  obvious: true,
});

/** What the key has one value for, if its name or its neighbours say so. */
function itemOf({ key, lengths }: KeySummary, { keys }: Summary): string | undefined {
  const set = graphSetOf(key);
  if (set !== undefined && !key.endsWith("#size")) return /edges\/[^.]+\.$/.test(set) ? "edge" : "node";
  if (isObjectKey(key) || (isBoxKey(key) && (lengths?.max ?? 0) > 0)) return "object";
  const isItsBoxes = (other: KeySummary) =>
    isBoxKey(other.key) &&
    folderOf(other.key) === folderOf(key) &&
    [1, 4].some((sides) => other.lengths?.total === sides * (lengths?.total ?? 0));
  return isLabelKey(key) && keys.some(isItsBoxes) ? "object" : undefined;
}

/** Whether some record, seen or not, may have no values for the key. */
export function mayBeEmpty({ key, records, steps, lengths }: KeySummary, { examples }: Summary): boolean {
  return records < Math.max(examples, ENOUGH) || (steps ?? lengths)?.min === 0 || isObjectKey(key);
}

/** `isNeeded` says that it is decoded, or gives another's shape, so that a default would be of no use. */
export function chooseFeature(about: KeySummary, summary: Summary, isNeeded: boolean): Choice {
  const { key, inFeatureList, kinds, lengths, steps, records } = about;
  const { examples } = summary;
  const unit = inFeatureList ? "step" : "record";
  const typed = kinds.flatMap(({ kind, count: lists }) => (kind === "none" ? [] : { kind, lists }));
  if (typed.length === 0 || lengths === null) return explained(null, "never has a value or a dtype, so it is left out");
  if (typed.length > 1) {
    const uses = typed.map(({ kind, lists }) => `${kind} in ${count(lists, unit)}`);
    return explained(null, `is ${series(uses)}. No one dtype reads them all, so it is left out`);
  }
  const dtype = DTYPES[typed[0].kind];
  const ragged = { type: "RaggedFeature", dtype } as const;
  const seen = typed[0].lists;
  // Hundreds of images can each have one object, and the next two. But one box in each of very many is a rule.
  const item = inFeatureList ? undefined : itemOf(about, summary);
  const isRule = seen >= ENOUGH && lengths.min === lengths.max && item === "object" && !isObjectKey(key);
  if (item !== undefined && !isRule) return noted(ragged, `values for each ${item}`);
  if (lengths.max === 0) return explained(ragged, "never has a value, so it is ragged");
  const note = oddRecordsNote(about, summary);
  const counted = (choice: Choice): Choice => (note === undefined ? choice : { ...choice, note });
  if (lengths.min < lengths.max) {
    const range = `${inFeatureList ? " from step to step" : ""} (${grouped(lengths.min)} to ${grouped(lengths.max)})`;
    return counted(explained(ragged, `varies in length${range}, so it is ragged`));
  }

  const values = count(lengths.max, "value");
  const evidence = `${values} in ${seen === 1 ? `the only ${unit}` : `all ${count(seen, unit)}`}`;
  const isList = lengths.max > 1 ? !(isNeeded && isShapeKey(key)) : isPluralKey(key) && !isNeeded && !inFeatureList;
  const wanted = lengths.max < LONG_LIST && !inFeatureList ? ENOUGH : FEW;
  if (isList && seen < wanted) return noted(ragged, `${evidence}: too few to fix it`);
  // A writer that leaves out one key may leave out others.
  const isSparse = records === examples && seen < ENOUGH && summary.keys.some((other) => other.records < examples);
  const guess = seen < (lengths.max > 1 || isSparse ? ENOUGH : FEW) && !key.endsWith("#size");
  const fixed = (feature: SuggestedFeature): Choice =>
    guess
      ? { ...noted(feature, evidence), guess, note: `a guess: ${evidence}` }
      : { feature, because: `has ${values} in every ${unit}`, obvious: true };

  const shape = lengths.max === 1 && !(isNeeded && isShapeKey(key)) ? [] : [lengths.max];
  const missing = records < examples ? `is missing from ${count(examples - records, "record")}` : null;
  if (steps !== null) {
    const allowMissing = missing !== null || examples < FEW;
    const feature = { type: "FixedLenSequenceFeature", dtype, shape, allowMissing } as const;
    const padded = (because: string): Choice => counted({ ...fixed(feature), because, obvious: false });
    if (missing !== null) return padded(`${missing}, so it may be missing, and a batch pads it`);
    if (steps.min === steps.max) return fixed(feature);
    return padded(`has ${grouped(steps.min)} to ${count(steps.max, "step")} of ${values}, so a batch pads it`);
  }
  const feature = { type: "FixedLenFeature", dtype, shape } as const;
  const defaultValue = shape.length > 0 || isNeeded ? undefined : unusedValue(about);
  if (missing === null) return fixed(guess && defaultValue !== undefined ? { ...feature, defaultValue } : feature);
  if (defaultValue === undefined)
    return counted(explained(ragged, `${missing}, so it is ragged, with empty rows there`));
  const because = `${missing}, so it gets a default that no record uses`;
  return counted({ ...fixed({ ...feature, defaultValue }), because, obvious: false });
}
