import { ValueError } from "../../../errors/errors.ts";
import { ColumnBuilder, type JsonNest } from "../../../formats/json/columns.ts";
import { lineOfPath, parseJson } from "../../../formats/json/syntax.ts";
import { decodeLines, textContents } from "../../../formats/text/contents.ts";
import { forEachLine } from "../../../formats/text/lines.ts";
import { ByteStringsBuilder } from "../../../kernels/buffers/byte-strings.ts";
import { checkOptions } from "../../../values/options.ts";
import { wrongKind } from "../../../values/params.ts";
import { makeTensor, type Tensor } from "../../../values/tensor.ts";
import { asFileInput, type FileInput, labelOf, openInput } from "../input.ts";

export const JSON_LINES_NAME = /\.(jsonl|ndjson)(\.gz)?$/i;

/** Whether there are several lines, and the first is a whole value or the second starts another object. */
export function looksLikeJsonLines(text: string): boolean {
  const [, first, next] = /^(.*)\n\s*(\S)/.exec(text.trimStart().replace(/[\u2028\u2029]/g, " ")) ?? [];
  if (first === undefined) return false;
  if (first.startsWith("{") && next === "{" && !/[[,:]\s*$/.test(first)) return true;
  try {
    parseJson(first, 1, "");
    return true;
  } catch {
    return false;
  }
}

export function nestOfJson(text: string, lines: boolean, label: string): JsonNest {
  if (text.trim() === "") {
    throw new ValueError(`Cannot read ${label} as JSON: it is empty.`, {
      code: "empty-file",
      fix: "Check that the file was saved.",
    });
  }
  if (!lines) {
    return new ColumnBuilder({ label, locate: (path) => ({ line: lineOfPath(text, path), path }) }).nestOf(
      parseJson(text, 1, label),
    );
  }
  const rows: unknown[] = [];
  const lineNumbers: number[] = [];
  for (const [at, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    // Joining files leaves their byte-order marks at the starts of lines.
    rows.push(parseJson(line.replace(/^\ufeff/, ""), at + 1, label));
    lineNumbers.push(at + 1);
  }
  return new ColumnBuilder({ label, locate: ([row, ...path]) => ({ line: lineNumbers[row as number], path }) }).nestOf(
    rows,
  );
}

export function tensorOfLines(bytes: Uint8Array): Tensor {
  const lines = new ByteStringsBuilder();
  forEachLine(bytes, (start, end) => {
    lines.append(bytes, start, end);
    lines.end();
  });
  return makeTensor("string", [lines.length], lines.finish());
}

/**
 * Reads JSON or JSON Lines as one tensor for each key. Lists of differing lengths are ragged, and so is a value that
 * is sometimes missing or null: its rows have length 0 or 1. `lines` says which format it is, where the text does not.
 * TensorFlow has no such function.
 * @example tf.io.readJson("reviews.jsonl") // { label: Tensor, tokens: RaggedTensor }
 */
export function readJson(file: FileInput, options: { lines?: boolean } = {}): JsonNest {
  checkOptions("readJson", options, ["lines"]);
  const { lines = null } = options;
  if (lines !== null && typeof lines !== "boolean") throw wrongKind("lines", "`true` or `false`", lines);
  const input = asFileInput(file, "file");
  const label = labelOf(input);
  const text = decodeLines(textContents(openInput(input), label), label);
  return nestOfJson(
    text,
    lines ?? ((typeof input === "string" && JSON_LINES_NAME.test(input)) || looksLikeJsonLines(text)),
    label,
  );
}

/**
 * Reads a text file's lines as a vector of strings, whatever its line endings, byte-order mark or compression.
 * TensorFlow has no such function.
 * @example tf.strings.split(tf.io.readLines("poem.txt"))
 */
export function readLines(file: FileInput): Tensor {
  const input = asFileInput(file, "file");
  return tensorOfLines(textContents(openInput(input), labelOf(input)));
}
