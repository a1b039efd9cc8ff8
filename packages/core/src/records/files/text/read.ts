import type { TensorNest } from "../../../formats/format.ts";
import { isLinesExtension, readDocument } from "../../../formats/json/document.ts";
import { extensionOf, readContents } from "../../../formats/registry.ts";
import { decodeLines, textContents } from "../../../formats/text/contents.ts";
import { tensorOfLines } from "../../../formats/text/lines.ts";
import { checkOptions } from "../../../values/options.ts";
import { wrongKind } from "../../../values/params.ts";
import type { Tensor } from "../../../values/tensor.ts";
import { asFileInput, type FileInput, labelOf, openInput } from "../input.ts";

/**
 * Reads JSON or JSON Lines as one tensor for each key. Lists of differing lengths are ragged, and so is a value that
 * is sometimes missing or null: its rows have length 0 or 1. `lines` says which format it is, where the text does not.
 * TensorFlow has no such function.
 * @example tf.io.readJson("reviews.jsonl") // { label: Tensor, tokens: RaggedTensor }
 */
export function readJson(file: FileInput, options: { lines?: boolean } = {}): TensorNest {
  checkOptions("readJson", options, ["lines"]);
  const { lines = null } = options;
  if (lines !== null && typeof lines !== "boolean") throw wrongKind("lines", "`true` or `false`", lines);
  const input = asFileInput(file, "file");
  const label = labelOf(input);
  const text = decodeLines(textContents(openInput(input), label), label);
  const isNamedSo = typeof input === "string" && isLinesExtension(extensionOf(input));
  return readDocument(text, label, lines ?? (isNamedSo || undefined)).nest;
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

/**
 * Reads a whole file as the explorer shows it: a CSV or `.npz` file as one tensor for each column or array, and an
 * `.npy` file, an image or a WAV sound as one tensor. TensorFlow has no such function.
 * @example tf.io.readTensors("mnist.npz") // { x_train: Tensor, y_train: Tensor }
 */
export function readTensors(file: FileInput): TensorNest {
  const input = asFileInput(file, "file");
  const { value } = readContents(openInput(input), typeof input === "string" ? input : "", "whole");
  return value instanceof Map ? Object.fromEntries(value) : (value as TensorNest);
}
