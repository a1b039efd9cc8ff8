import * as tf from "@rowsplit/core";
import {
  type ByteSource,
  cellSource,
  extensionOf,
  type FileContents,
  type FormatName,
  formatOf,
  isTextExtension,
  mergeSummaries,
  parseFunctionSource,
  RecordFile,
  readContents,
  type SourceLanguage,
  type SuggestedSpec,
  type Summary,
  suggestSpec,
  summarize,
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
  EISDIR: "it is a folder. Name the files in it, as in `folder/*`.",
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

export function inspect(paths: readonly string[], status: (text: string) => void): Report {
  const summaries: Summary[] = [];
  const described: ContentsReport[] = [];
  const failures: Report["failures"][number][] = [];
  for (const path of paths) {
    try {
      withFile(path, (source) => {
        const format = formatOf(source, path);
        // Plain text under any other name was meant to be records, and a script must hear that it is not.
        if (format === "tfrecord" || (format === "text" && !isTextExtension(extensionOf(path))))
          summaries.push(scan(source, path, status));
        else described.push(describe(source, path, format));
      });
    } catch (error) {
      failures.push(failureOf(error, path));
    }
  }
  const summary = mergeSummaries(summaries);
  const spec = suggestSpec(summary);
  const texts = described.filter(({ format }) => TEXT_FORMATS.includes(format));
  const arrays = described.filter(({ format }) => !TEXT_FORMATS.includes(format));
  return { ...summary, spec, pythonSpec: spec && parseFunctionSource(spec), texts, arrays, failures };
}
