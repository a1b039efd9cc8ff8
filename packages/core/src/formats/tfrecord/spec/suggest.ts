import { count, grouped, quote, series } from "../../../errors/words.ts";
import type { Declared } from "../../tfds/features.ts";
import { holdsExamples } from "../summary/merge.ts";
import type { FileSummary, KeySummary, Summary } from "../summary/types.ts";
import { declaredEntries } from "./declared.ts";
import { encodedDecoding } from "./encoded.ts";
import { chooseFeature, mayBeEmpty } from "./features.ts";
import { listDecoding, rawDecoding } from "./raw.ts";
import { forEach, isTuple, sidesIn } from "./steps.ts";
import type { Decoding, SuggestedFeature, SuggestedSpec, Suggestion } from "./types.ts";

const KEYS_NAMED = 5;

/** How many axes the parsed strings have, or null where a feature list is ragged within its steps too. */
function rankOf(feature: SuggestedFeature, inFeatureList: boolean): number | null {
  if (feature.type === "RaggedFeature") return inFeatureList ? null : 1;
  return feature.shape.length + Number(feature.type === "FixedLenSequenceFeature");
}

function decodingOf(about: KeySummary, summary: Summary): Decoding | undefined {
  const { feature } = chooseFeature(about, summary, true);
  if (feature === null) return undefined;
  if (about.strings === null) return listDecoding(about, summary);
  const rank = rankOf(feature, about.inFeatureList);
  const encoded = encodedDecoding(about.strings, about.records);
  if (encoded === undefined) return rank === null || rank > 1 ? undefined : rawDecoding(about, summary, rank === 0);
  if (rank === 0 || encoded.steps.length === 0) return encoded;
  if (rank === 1 && !about.strings.uneven && !encoded.steps.some(isTuple))
    return { ...encoded, steps: [forEach(encoded.steps, mayBeEmpty(about, summary))] };
  return { steps: [], holds: encoded.holds, doubt: "has values that cannot be stacked, so they stay encoded" };
}

function inferredEntries(keys: readonly KeySummary[], summary: Summary): Suggestion[] {
  const decodings = keys.map((about) => decodingOf(about, summary));
  const sides = new Set(decodings.flatMap((decoding) => sidesIn(decoding?.steps ?? [])));
  return keys.map((about, at) => {
    const [{ key, inFeatureList }, decoding] = [about, decodings[at]];
    const isNeeded = sides.has(key) || (about.strings !== null && Boolean(decoding?.steps.length));
    const { because, ...choice } = chooseFeature(about, summary, isNeeded);
    const reasons = [
      ...(choice.obvious && decoding?.doubt ? [] : [because]),
      ...(decoding?.doubt ? [decoding.doubt] : []),
    ];
    const reason = `${quote(key)} ${reasons.join(". It ")}.`;
    return { key, inFeatureList, ...choice, reason, obvious: choice.obvious && !decoding?.doubt, decoding };
  });
}

/** A file that the scan has yet to reach is taken to be like the others. */
function isLike({ kind, bytesRead, size }: FileSummary, main: Summary["kind"]): boolean {
  const isSame = holdsExamples(main) ? holdsExamples(kind) : kind === main;
  return isSame || ((kind === null || kind === "empty") && bytesRead < size);
}

/** By names such as `train-00003-of-00128`: how many shards their sets have, and how many of those are here. */
function shardCounts(files: readonly FileSummary[]): { present: number; total: number } {
  const shards = [...new Set(files.map(({ name }) => name))].flatMap((name) => {
    const [, before, total, after] = /^(.*\D|)\d+-of-(\d+)([^/\\]*)$/.exec(name) ?? [];
    return total === undefined ? [] : [[`${before} ${total} ${after}`, Number(total)] as const];
  });
  return { present: shards.length, total: [...new Map(shards).values()].reduce((sum, total) => sum + total, 0) };
}

function warningsOf(
  { files, examples, keysOmitted }: Summary,
  main: Summary["kind"],
  entries: readonly Suggestion[],
): string[] {
  const used = files.filter((file) => isLike(file, main));
  const strangers = holdsExamples(main) ? used.reduce((sum, { records }) => sum + records, 0) - examples : 0;
  const unused = files.length - used.length;
  const scanned = files.filter(({ bytesRead, size }) => bytesRead === size).length;
  const share = files.length > 1 ? `${grouped(scanned)} of ${count(files.length, "file")}` : "part of the file";
  const { present, total } = shardCounts(files);
  const hasDefaults = entries.some(
    ({ guess, obvious, feature }) => guess && obvious && feature && "defaultValue" in feature,
  );
  return [
    scanned < files.length && `This spec comes from a scan of ${share}, so later records may not fit.`,
    present < total &&
      `This spec comes from ${grouped(present)} of ${count(total, "shard")}. A record in another may lack a key, or have another length.`,
    entries.some(({ guess }) => guess) && "The lengths marked as guesses rest on few records, so others may not fit.",
    hasDefaults && "Other records may lack a key, and then get its default. Remove a default to make that an error.",
    used.some(({ damaged }) => damaged > 0) && "Reading stops with a `DataLossError` at the first damaged record.",
    strangers > 0 && `Parsing may fail on ${count(strangers, "record")} of another type.`,
    unused > 0 &&
      `It leaves out ${count(unused, "file")} without ${holdsExamples(main) ? "examples" : "such records"}.`,
    keysOmitted && "It leaves out keys that were too many or too long to list.",
  ].filter((warning) => warning !== false);
}

function withDeclared(summary: Summary, declared: readonly Declared[]): { entries: Suggestion[]; warnings: string[] } {
  const read = declared.map((leaf) => declaredEntries(leaf, summary));
  const entries = read.flatMap((each) => each ?? []);
  const taken = new Set(entries.map(({ key }) => key));
  const misfits = declared.filter((_, at) => read[at] === null);
  const paths = new Map(entries.length > 0 ? misfits.map(({ key, path }) => [key, path]) : []);
  const rest = inferredEntries(
    summary.keys.filter(({ key, inFeatureList }) => inFeatureList || !taken.has(key)),
    summary,
  );
  const more = misfits.length > KEYS_NAMED ? [`${misfits.length - KEYS_NAMED} more`] : [];
  const names = series([...misfits.slice(0, KEYS_NAMED).map(({ key }) => quote(key)), ...more]);
  return {
    entries: [
      ...entries,
      ...rest.map((entry) => (paths.has(entry.key) ? { ...entry, path: paths.get(entry.key) } : entry)),
    ],
    warnings:
      misfits.length > 0 ? [`For ${names}, the spec follows the records, since it cannot follow features.json.`] : [],
  };
}

/** A spec that parses every record that was summarised, or null if there is nothing to parse. */
export function suggestSpec(summary: Summary, declared: readonly Declared[] = []): SuggestedSpec | null {
  const { keys, strings, records } = summary;
  const decoding = keys.length === 0 && strings !== null ? encodedDecoding(strings, records) : undefined;
  if (keys.length === 0 && !decoding?.steps.length) return null;
  const main = decoding ? summary.kind : "example";
  const { entries, warnings } = withDeclared(summary, decoding ? [] : declared);
  return {
    kind: decoding ? "value" : keys.some(({ inFeatureList }) => inFeatureList) ? "sequence-example" : "example",
    files: summary.files.filter((file) => isLike(file, main)).map(({ name, compression }) => ({ name, compression })),
    entries,
    decoding,
    warnings: [
      ...warningsOf(summary, main, entries),
      ...warnings,
      ...(decoding?.doubt ? [`A record ${decoding.doubt}.`] : []),
    ],
  };
}
