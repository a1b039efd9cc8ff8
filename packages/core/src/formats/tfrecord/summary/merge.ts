import { MAX_KEYS } from "../../limits.ts";
import type { CompressionType } from "../../streams/reader.ts";
import { distinct, SAMPLES } from "./key-tally.ts";
import { commonestFirst } from "./lengths.ts";
import type { ContentKind, KeySummary, Lengths, RecordPlace, Summary } from "./types.ts";

export function holdsExamples(kind: ContentKind | null): boolean {
  return kind === "example" || kind === "sequence-example";
}

/** What most records are. An empty record could be anything, and a sequence without feature lists looks like an `Example`. */
export function mainKind(kinds: Summary["kinds"]): ContentKind | null {
  const countOf = (wanted: ContentKind): number => kinds.find(({ kind }) => kind === wanted)?.count ?? 0;
  const [sequences, protobuf, bytes] = [countOf("sequence-example"), countOf("protobuf"), countOf("bytes")];
  const examples = countOf("example") + sequences;
  if (examples + protobuf + bytes === 0) return kinds.length === 0 ? null : "empty";
  if (examples >= protobuf + bytes) return sequences > 0 ? "sequence-example" : "example";
  return protobuf > bytes ? "protobuf" : "bytes";
}

export function byKey(a: KeySummary, b: KeySummary): number {
  return Number(a.inFeatureList) - Number(b.inFeatureList) || (a.key < b.key ? -1 : 1);
}

/** Adds up the items that have the same identity, keeping the other fields of the first. */
function addCounts<Item extends { count: number }>(items: readonly Item[], identity: (item: Item) => unknown): Item[] {
  const sums = new Map<unknown, Item>();
  for (const item of items) {
    const sum = sums.get(identity(item));
    sums.set(identity(item), sum ? { ...sum, count: sum.count + item.count } : item);
  }
  return [...sums.values()];
}

function mergeKinds<Item extends { kind: string; count: number }>(a: readonly Item[], b: readonly Item[]): Item[] {
  return addCounts([...a, ...b], ({ kind }) => kind).sort(commonestFirst);
}

function mergeLengths(a: Lengths | null, b: Lengths | null): Lengths | null {
  if (a === null || b === null) return a ?? b;
  const { min, shortest } = b.min < a.min ? b : a;
  const { max, longest } = b.max > a.max ? b : a;
  const histogram = addCounts([...a.histogram, ...b.histogram], ({ from }) => from).sort((x, y) => x.from - y.from);
  return { min, max, total: a.total + b.total, shortest, longest, histogram };
}

function mergeKey(a: KeySummary, b: KeySummary): KeySummary {
  const sum = (type: keyof KeySummary["recognised"]): number => a.recognised[type] + b.recognised[type];
  return {
    ...a,
    records: a.records + b.records,
    firstMissing: a.firstMissing ?? b.firstMissing,
    kinds: mergeKinds(a.kinds, b.kinds),
    lengths: mergeLengths(a.lengths, b.lengths),
    steps: mergeLengths(a.steps, b.steps),
    recognised: { jpeg: sum("jpeg"), png: sum("png"), tensor: sum("tensor") },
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
  const keys = summary.keys.map((key) => ({
    ...key,
    firstMissing: key.firstMissing && place(key.firstMissing),
    kinds: kinds(key.kinds),
    lengths: lengths(key.lengths),
    steps: lengths(key.steps),
  }));
  return { ...summary, kinds: kinds(summary.kinds), sizes: lengths(summary.sizes), keys };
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
    keysOmitted: a.keysOmitted || b.keysOmitted || keys.length > MAX_KEYS,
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
