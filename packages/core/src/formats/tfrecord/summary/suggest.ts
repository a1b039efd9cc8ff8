import { count, grouped, quote, series } from "../../../errors/words.ts";
import type { CompressionType } from "../../streams/reader.ts";
import { holdsExamples } from "./merge.ts";
import type { FileSummary, KeySummary, Summary } from "./types.ts";

const DTYPES = { bytes: "string", float: "float32", int64: "int64", none: "string" } as const;

/** One entry of a parse spec, in no language's syntax. */
export type SuggestedFeature = { readonly dtype: "string" | "float32" | "int64" } & (
  | { readonly type: "FixedLenFeature"; readonly shape: readonly number[]; readonly defaultValue?: 0 | "" }
  | { readonly type: "FixedLenSequenceFeature"; readonly shape: readonly number[]; readonly allowMissing: boolean }
  | { readonly type: "RaggedFeature" }
);

export interface Suggestion {
  readonly key: string;
  readonly inFeatureList: boolean;
  /** Null when no spec can read the key from every record. */
  readonly feature: SuggestedFeature | null;
  /** A sentence that starts with the key. */
  readonly reason: string;
  /** Whether the reason is only that every record has the same number of values. */
  readonly obvious: boolean;
}

export interface SuggestedSpec {
  readonly kind: "example" | "sequence-example";
  /** The files that it is for. */
  readonly files: readonly { readonly name: string; readonly compression: CompressionType }[];
  readonly entries: readonly Suggestion[];
  /** What may still go wrong when the files are parsed. */
  readonly warnings: readonly string[];
}

type Choice = [feature: SuggestedFeature | null, because: string, obvious?: true];

function choose({ inFeatureList, kinds, lengths, steps, records }: KeySummary, examples: number): Choice {
  const typed = kinds.filter(({ kind }) => kind !== "none");
  if (typed.length > 1) {
    const uses = typed.map(({ kind, count: lists }) => `${kind} in ${count(lists, inFeatureList ? "step" : "record")}`);
    return [null, `is ${series(uses)}. No one dtype reads them all, so it is left out`];
  }
  const dtype = DTYPES[typed[0]?.kind ?? "none"];
  const ragged = { type: "RaggedFeature", dtype } as const;
  if (lengths === null || lengths.max === 0) return [ragged, "never has a value, so it is ragged"];
  const each = inFeatureList ? " from step to step" : "";
  if (lengths.min < lengths.max)
    return [ragged, `varies in length${each} (${grouped(lengths.min)} to ${grouped(lengths.max)}), so it is ragged`];
  const shape = lengths.max === 1 ? [] : [lengths.max];
  const values = count(lengths.max, "value");
  const missing = records < examples ? `is missing from ${count(examples - records, "record")}` : null;
  if (steps !== null) {
    const feature = { type: "FixedLenSequenceFeature", dtype, shape, allowMissing: missing !== null } as const;
    if (missing !== null) return [feature, `${missing}, so it may be missing, and a batch pads it`];
    if (steps.min === steps.max) return [feature, `has ${values} in every step`, true];
    return [feature, `has ${grouped(steps.min)} to ${count(steps.max, "step")} of ${values}, so a batch pads it`];
  }
  if (missing === null) return [{ type: "FixedLenFeature", dtype, shape }, `has ${values} in every record`, true];
  if (shape.length > 0) return [ragged, `${missing}, so it is ragged, with empty rows there`];
  return [
    { type: "FixedLenFeature", dtype, shape, defaultValue: dtype === "string" ? "" : 0 },
    `${missing}, so it gets a default`,
  ];
}

/** A file that the scan has yet to reach is taken to be like the others. */
function mayHoldExamples({ kind, bytesRead, size }: FileSummary): boolean {
  return holdsExamples(kind) || ((kind === null || kind === "empty") && bytesRead < size);
}

function warningsOf({ files, examples, keysOmitted }: Summary): string[] {
  const used = files.filter(({ kind }) => holdsExamples(kind));
  const strangers = used.reduce((sum, { records }) => sum + records, 0) - examples;
  const unused = files.filter((file) => !mayHoldExamples(file)).length;
  const scanned = files.filter(({ bytesRead, size }) => bytesRead === size).length;
  const share = files.length > 1 ? `${grouped(scanned)} of ${count(files.length, "file")}` : "part of the file";
  return [
    scanned < files.length && `This spec comes from a scan of ${share}, so later records may not fit.`,
    used.some(({ damaged }) => damaged > 0) && "Reading stops with a `DataLossError` at the first damaged record.",
    strangers > 0 && `Parsing may fail on ${count(strangers, "record")} of another type.`,
    unused > 0 && `It leaves out ${count(unused, "file")} without examples.`,
    keysOmitted && "It leaves out keys that were too many or too long to list.",
  ].filter((warning) => warning !== false);
}

/** A spec that parses every example that was summarised, or null if there is no key to parse. */
export function suggestSpec(summary: Summary): SuggestedSpec | null {
  if (summary.keys.length === 0) return null;
  return {
    kind: summary.keys.some(({ inFeatureList }) => inFeatureList) ? "sequence-example" : "example",
    files: summary.files.filter(mayHoldExamples).map(({ name, compression }) => ({ name, compression })),
    entries: summary.keys.map((about) => {
      const { key, inFeatureList } = about;
      const [feature, because, obvious = false] = choose(about, summary.examples);
      return { key, inFeatureList, feature, reason: `${quote(key)} ${because}.`, obvious };
    }),
    warnings: warningsOf(summary),
  };
}
