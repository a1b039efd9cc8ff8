import { MAX_KEYS } from "../../limits.ts";
import type { CompressionType } from "../../streams/reader.ts";
import { mergeFields } from "./fields.ts";
import { commonestFits } from "./fits.ts";
import { distinct, SAMPLES } from "./key-tally.ts";
import { addCounts, mergeKinds, mergeLengths } from "./lengths.ts";
import { binsFor, mergeNumbers } from "./numbers.ts";
import { mergeStrings } from "./strings.ts";
import { mostTextsFor } from "./text-counts.ts";
import type { ContentKind, KeySummary, Lengths, RecordPlace, Strings, Summary } from "./types.ts";

export function holdsExamples(kind: ContentKind | null): boolean {
  return kind === "example" || kind === "sequence-example";
}

/** What most records are. An empty record could be anything, and a sequence without feature lists looks like an `Example`. */
export function mainKind(kinds: Summary["kinds"]): ContentKind | null {
  const countOf = (wanted: ContentKind): number => kinds.find(({ kind }) => kind === wanted)?.count ?? 0;
  const others = kinds.filter(({ kind }) => !holdsExamples(kind) && kind !== "empty");
  const sequences = countOf("sequence-example");
  const examples = countOf("example") + sequences;
  if (examples === 0 && others.length === 0) return kinds.length === 0 ? null : "empty";
  if (examples < others.reduce((sum, { count }) => sum + count, 0)) return others[0].kind;
  return sequences > 0 ? "sequence-example" : "example";
}

export function byKey(a: KeySummary, b: KeySummary): number {
  return Number(a.inFeatureList) - Number(b.inFeatureList) || (a.key < b.key ? -1 : 1);
}

function mergeKey(a: KeySummary, b: KeySummary): KeySummary {
  const bins = binsFor(a.key, a.kinds.find(({ kind }) => kind !== "none")?.kind ?? "none");
  return {
    ...a,
    records: a.records + b.records,
    firstMissing: a.firstMissing ?? b.firstMissing,
    kinds: mergeKinds(a.kinds, b.kinds),
    lengths: mergeLengths(a.lengths, b.lengths),
    steps: mergeLengths(a.steps, b.steps),
    numbers: a.numbers && b.numbers ? mergeNumbers(a.numbers, b.numbers, bins) : (a.numbers ?? b.numbers),
    strings: mergeStrings(a.strings, b.strings, mostTextsFor(a.key)),
    fits: commonestFits(addCounts([...a.fits, ...b.fits], ({ sides, unit }) => JSON.stringify([sides, unit]))),
    samples: a.samples.length === SAMPLES ? a.samples : distinct([...a.samples, ...b.samples]),
  };
}

function firstExample({ kinds, files }: Summary): RecordPlace | null {
  const described = kinds.filter(
    ({ kind, first }) => (holdsExamples(kind) || kind === "empty") && holdsExamples(files[first.file].kind),
  );
  return described.map(({ first }) => first).sort((a, b) => a.file - b.file || a.index - b.index)[0] ?? null;
}

function mergeKeys(a: Summary, b: Summary, firstOfA: RecordPlace | null, firstOfB: RecordPlace | null): KeySummary[] {
  const identity = ({ key, inFeatureList }: KeySummary): string => `${inFeatureList} ${key}`;
  const unmatched = new Map(b.keys.map((key) => [identity(key), key]));
  const keys = a.keys.map((key) => {
    const twin = unmatched.get(identity(key));
    unmatched.delete(identity(key));
    return twin ? mergeKey(key, twin) : { ...key, firstMissing: key.firstMissing ?? firstOfB };
  });
  for (const key of unmatched.values()) keys.push({ ...key, firstMissing: firstOfA ?? key.firstMissing });
  return keys;
}

/** `summary` with its files numbered from `shift`. */
function shifted(summary: Summary, shift: number): Summary {
  const place = ({ file, index }: RecordPlace): RecordPlace => ({ file: file + shift, index });
  const kinds = <Item extends { first: RecordPlace }>(items: readonly Item[]) =>
    items.map((item) => ({ ...item, first: place(item.first) }));
  const lengths = (of: Lengths | null) => of && { ...of, shortest: place(of.shortest), longest: place(of.longest) };
  const strings = (of: Strings): Strings => ({
    ...of,
    forms: kinds(of.forms),
    inner: of.inner && strings(of.inner),
    parts: of.parts.map(strings),
  });
  const keys = summary.keys.map((key) => ({
    ...key,
    firstMissing: key.firstMissing && place(key.firstMissing),
    kinds: kinds(key.kinds),
    lengths: lengths(key.lengths),
    steps: lengths(key.steps),
    strings: key.strings && strings(key.strings),
  }));
  return {
    ...summary,
    kinds: kinds(summary.kinds),
    sizes: lengths(summary.sizes),
    keys,
    strings: summary.strings && strings(summary.strings),
    tags: summary.tags.map((tag) => ({ ...tag, first: place(tag.first) })),
  };
}

function mergeTwo(a: Summary, next: Summary): Summary {
  const b = shifted(next, a.files.length);
  const firstOfNext = firstExample(next);
  const keys = mergeKeys(
    a,
    b,
    firstExample(a),
    firstOfNext && { ...firstOfNext, file: firstOfNext.file + a.files.length },
  );
  const kinds = mergeKinds(a.kinds, b.kinds);
  return {
    files: [...a.files, ...b.files],
    kind: mainKind(kinds),
    records: a.records + b.records,
    damaged: a.damaged + b.damaged,
    kinds,
    sizes: mergeLengths(a.sizes, b.sizes),
    examples: a.examples + b.examples,
    keys: keys.slice(0, MAX_KEYS).sort(byKey),
    keysOmitted: a.keysOmitted || b.keysOmitted || keys.length > MAX_KEYS || a.tags.length + b.tags.length > MAX_KEYS,
    strings: mergeStrings(a.strings, b.strings),
    fields: mergeFields(a.fields, b.fields),
    tags: [...a.tags, ...b.tags].slice(0, MAX_KEYS),
    samples: [...a.samples, ...b.samples].slice(0, SAMPLES),
  };
}

const NOTHING: Summary = {
  files: [],
  kind: null,
  records: 0,
  damaged: 0,
  kinds: [],
  sizes: null,
  examples: 0,
  keys: [],
  keysOmitted: false,
  strings: null,
  fields: null,
  tags: [],
  samples: [],
};

/** The summary of all the shards, in the order given. */
export function mergeSummaries(summaries: readonly Summary[]): Summary {
  return summaries.reduce(mergeTwo, NOTHING);
}

/** Stands for a shard that nobody has started on. */
export function unreadSummary(name: string, size: number, compression: CompressionType): Summary {
  return {
    ...NOTHING,
    files: [{ name, size, bytesRead: 0, compression, unpackedSize: 0, kind: null, records: 0, damaged: 0, damage: [] }],
  };
}
