import * as tf from "@rowsplit/core";
import {
  type ByteSource,
  detectFormat,
  diskWith,
  mergeSummaries,
  planText,
  RecordFile,
  type SuggestedSpec,
  type Summary,
  suggestSpec,
  summarize,
  withDisk,
} from "@rowsplit/core/internal";
import { withFile } from "./file-source.ts";

export interface TextReport {
  readonly name: string;
  readonly format: "json" | "text";
  readonly tensors: readonly { path: string[]; dtype: string; shape: readonly (number | null)[]; sample: string }[];
}

/** What `--json` prints: the summary of the record files, and then the rest. */
export interface Report extends Summary {
  readonly spec: SuggestedSpec | null;
  readonly texts: readonly TextReport[];
  readonly failures: readonly { name: string; code: string; message: string }[];
}

/** Text under any other name, unless it is JSON, was meant to be records, and a script must hear that it is not. */
const TEXT_NAME = /\.(json|jsonl|ndjson|txt|csv|tsv|md|log)(\.gz)?$/i;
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

function tensorsIn(nest: tf.io.JsonNest, path: string[] = []): TextReport["tensors"] {
  if (!(nest instanceof tf.Tensor || nest instanceof tf.RaggedTensor)) {
    return Object.entries(nest).flatMap(([key, inner]) => tensorsIn(inner, [...path, key]));
  }
  return [{ path, dtype: nest.dtype, shape: nest.shape.asList(), sample: valuesText(nest) }];
}

function isText(source: ByteSource, name: string): boolean {
  if (source.size > 0 && detectFormat(source) !== "text") return false;
  return TEXT_NAME.test(name) || (source.size > 0 && planText(source, name).reader === "readJson");
}

function describeText(source: ByteSource, name: string): TextReport {
  const json = planText(source, name).reader === "readJson";
  const nest = withDisk(diskWith([[name, source]]), () => (json ? tf.io.readJson(name) : tf.io.readLines(name)));
  return { name, format: json ? "json" : "text", tensors: tensorsIn(nest) };
}

function failureOf(error: unknown, name: string): Report["failures"][number] {
  if (error instanceof tf.errors.RowsplitError) return { name, code: error.diagnosis.code, message: error.message };
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) throw error;
  return { name, code, message: `Cannot read ${JSON.stringify(name)}: ${SYSTEM_ERRORS[code] ?? message}` };
}

export function inspect(paths: readonly string[], status: (text: string) => void): Report {
  const summaries: Summary[] = [];
  const texts: TextReport[] = [];
  const failures: Report["failures"][number][] = [];
  for (const path of paths) {
    try {
      withFile(path, (source) => {
        if (isText(source, path)) texts.push(describeText(source, path));
        else summaries.push(scan(source, path, status));
      });
    } catch (error) {
      failures.push(failureOf(error, path));
    }
  }
  const summary = mergeSummaries(summaries);
  return { ...summary, spec: suggestSpec(summary), texts, failures };
}
