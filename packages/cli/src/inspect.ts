import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import * as tf from "@rowsplit/core";
import {
  type ByteSource,
  cellSource,
  compareSummaries,
  extensionOf,
  type FileContents,
  type FormatName,
  formatOf,
  isTextExtension,
  isTfdsMetadata,
  type KeyComparison,
  mergeSummaries,
  parseFunctionSource,
  RecordFile,
  readContents,
  readTfdsFolder,
  type SourceLanguage,
  type SuggestedSpec,
  type Summary,
  suggestSpec,
  summarize,
  type TfdsFolder,
  withoutTfdsMetadata,
} from "@rowsplit/core/internal";
import { withFile } from "./file-source.ts";

/** A file that is read as tensors, and not scanned for records. */
export interface ContentsReport extends Pick<FileContents, "facts" | "notes"> {
  readonly name: string;
  readonly format: FormatName;
  readonly tensors: readonly { path: string[]; dtype: string; shape: readonly (number | null)[]; sample: string }[];
  /** Code that reads it. */
  readonly cell: Readonly<Record<SourceLanguage, string>>;
}

/** What `--json` prints: the summary of the record files, and then the rest. */
export interface Report extends Summary {
  readonly spec: SuggestedSpec | null;
  /** Defines `parse(serialized)` for one record. */
  readonly pythonSpec: string | null;
  /** What a features.json beside the records declares. */
  readonly tfds: TfdsFolder | null;
  /** The second set of files, and how the first differs from it. */
  readonly versus?: { readonly summary: Summary; readonly keys: readonly KeyComparison[] };
  /** JSON, CSV and text. */
  readonly texts: readonly ContentsReport[];
  /** Images, sounds and numpy's files. */
  readonly arrays: readonly ContentsReport[];
  readonly failures: readonly { name: string; code: string; message: string }[];
}

const TEXT_FORMATS: readonly FormatName[] = ["json", "csv", "text"];
const PROGRESS_MS = 200;
const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path.",
  EISDIR: "it is a folder inside a folder. Name it by itself to read its files.",
  EACCES: "permission was denied.",
};

function scan(source: ByteSource, name: string, status: (text: string) => void): Summary {
  const work = summarize(new RecordFile(source), name);
  for (let shown = Date.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (Date.now() - shown < PROGRESS_MS) continue;
    shown = Date.now();
    status(`${Math.floor((100 * step.value().files[0].bytesRead) / source.size)}% of ${name}`);
  }
}

/** The first values, as `toString` shows them. */
function valuesText(tensor: tf.AnyTensor): string {
  return String(tensor).replace(/^\w+\(|, shape=[^"]*$/g, "");
}

function tensorsIn(nest: FileContents["value"], path: string[] = []): ContentsReport["tensors"] {
  if (!(nest instanceof tf.Tensor || nest instanceof tf.RaggedTensor)) {
    const entries = nest instanceof Map ? [...nest] : Object.entries(nest);
    return entries.flatMap(([key, inner]) => tensorsIn(inner, [...path, key]));
  }
  return [{ path, dtype: nest.dtype, shape: nest.shape.asList(), sample: valuesText(nest) }];
}

function describe(source: ByteSource, name: string, format: FormatName): ContentsReport {
  const { facts, notes, value, code } = readContents(source, name);
  const cell = { python: cellSource(code, name, "python"), typescript: cellSource(code, name, "typescript") };
  return { name, format, facts, notes, tensors: tensorsIn(value), cell };
}

function failureOf(error: unknown, name: string): Report["failures"][number] {
  if (error instanceof tf.errors.RowsplitError) return { name, code: error.diagnosis.code, message: error.message };
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) throw error;
  return { name, code, message: `Cannot read ${JSON.stringify(name)}: ${SYSTEM_ERRORS[code] ?? message}` };
}

function tfdsBeside(shard: string): TfdsFolder | null {
  const folder = dirname(shard);
  const files = readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = isTfdsMetadata(name) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    return stats?.isFile() ? { name, size: stats.size, bytes: () => readFileSync(path) } : [];
  });
  return readTfdsFolder(files);
}

/** A folder stands for the files that a shell's `folder/*` gives. */
function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.sort().map((name) => join(path, name));
}

function readAll(paths: readonly string[], status: (text: string) => void) {
  let summary = mergeSummaries([]);
  const described: ContentsReport[] = [];
  const failures: Report["failures"][number][] = [];
  const files = paths.flatMap((name) => {
    try {
      const found = filesAt(name);
      const message = `Cannot read ${JSON.stringify(name)}: the folder is empty, or has only hidden files.`;
      if (found.length === 0) failures.push({ name, code: "empty-folder", message });
      return found;
    } catch (error) {
      failures.push(failureOf(error, name));
      return [];
    }
  });
  for (const path of withoutTfdsMetadata(files, String)) {
    try {
      withFile(path, (source) => {
        const format = formatOf(source, path);
        // Plain text under any other name was meant to be records, and a script must hear that it is not.
        if (format === "tfrecord" || (format === "text" && !isTextExtension(extensionOf(path))))
          summary = mergeSummaries([summary, scan(source, path, status)]);
        else described.push(describe(source, path, format));
      });
    } catch (error) {
      failures.push(failureOf(error, path));
    }
  }
  return { summary, described, failures };
}

/** `others` are the files of a second set, to compare with. */
export function inspect(
  paths: readonly string[],
  status: (text: string) => void,
  others: readonly string[] = [],
): Report {
  const { summary, described, failures } = readAll(paths, status);
  let tfds: TfdsFolder | null = null;
  try {
    if (summary.keys.length > 0) tfds = tfdsBeside(summary.files[0].name);
  } catch (error) {
    // The records are sound, whatever is wrong with the files beside them.
    tfds = { features: [], problems: [failureOf(error, (error as NodeJS.ErrnoException).path ?? "").message] };
  }
  const spec = suggestSpec(summary, tfds?.features);
  const texts = described.filter(({ format }) => TEXT_FORMATS.includes(format));
  const arrays = described.filter(({ format }) => !TEXT_FORMATS.includes(format));
  const report = { ...summary, spec, pythonSpec: spec && parseFunctionSource(spec), tfds, texts, arrays, failures };
  if (others.length === 0) return report;
  const second = readAll(others, status);
  const keyless = [summary, second.summary].flatMap(({ keys }, side) => {
    const name = (side === 0 ? paths : others)[0];
    const message = `Cannot compare ${JSON.stringify(name)}: only records with keys are compared.`;
    return keys.length === 0 ? { name, code: "nothing-to-compare", message } : [];
  });
  const versus = { summary: second.summary, keys: keyless.length > 0 ? [] : compareSummaries(summary, second.summary) };
  return { ...report, versus, failures: [...failures, ...second.failures, ...keyless] };
}
