import { ValueError } from "../../errors/errors.ts";
import { splitIntoBytes, splitOnSeparator, splitOnSpaces } from "../../kernels/strings/split.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { rankedDims } from "../checks.ts";
import * as p from "../params.ts";
import { stringsOf } from "./cells.ts";
import { strings, type Text, textScalar } from "./params.ts";
import { fromItsString, type PiecesOf, piecesSpec, withPieces } from "./pieces.ts";

/** In TensorFlow's graphs, these two ops forget how long a vector is. */
const forgetVectorLength = (dims: readonly Dim[]): readonly Dim[] => (dims.length === 1 ? [null] : dims);

/**
 * Splits each string into pieces, which form a new ragged axis. Without `sep` it splits on runs of whitespace and
 * gives no empty pieces; with it, every separator cuts. `maxsplit` limits the cuts in each string.
 * @example tf.strings.split(["the cat sat", "on"]) // [["the", "cat", "sat"], ["on"]]
 */
export const split: <T extends AnyTensorLike>(
  input: T,
  options?: { sep?: Text | Tensor | null; maxsplit?: number },
) => PiecesOf<T> = defineOp({
  name: "strings.split",
  params: { input: strings },
  options: { sep: p.optional(textScalar), maxsplit: p.withDefault(p.int, -1) },
  // TensorFlow takes an input of unknown rank for a vector.
  spec: ({ input }) => piecesSpec(input, forgetVectorLength(input.shape.dims ?? [null]), "string", ValueError),
  run({ input, sep, maxsplit }, spec) {
    const separator = sep === null ? null : stringsOf(sep).bytesAt(0);
    const texts = stringsOf(input);
    const pieces = separator?.length ? splitOnSeparator(texts, separator, maxsplit) : splitOnSpaces(texts, maxsplit);
    return withPieces(input, spec, pieces);
  },
  origin: fromItsString,
});

/**
 * Splits each string into single bytes, which form a new ragged axis. For characters, use `unicodeSplit`.
 * @example tf.strings.bytesSplit(["sky", "a"]) // [["s", "k", "y"], ["a"]]
 */
export const bytesSplit: <T extends AnyTensorLike>(input: T) => PiecesOf<T> = defineOp({
  name: "strings.bytesSplit",
  params: { input: p.tensor },
  spec: ({ input }) => piecesSpec(input, forgetVectorLength(rankedDims(input, "input")), "string", ValueError),
  run: ({ input }, spec) => withPieces(input, spec, splitIntoBytes(stringsOf(input))),
  origin: fromItsString,
});
