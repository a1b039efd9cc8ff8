// TensorFlow 1's ways to split strings, which give a sparse tensor.
import { InvalidArgumentError, unsupported } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { SparseTensor } from "../../values/sparse-tensor.ts";
import { raggedBooleanMask } from "../array/boolean-mask.ts";
import { requireRank } from "../checks.ts";
import { logicalAnd, logicalOr, notEqual } from "../math/binary.ts";
import * as p from "../params.ts";
import { expandDims } from "../shape/expand-dims.ts";
import { strings } from "../strings/params.ts";
import { regexReplace } from "../strings/regex.ts";
import { bytesSplit, split as splitNow } from "../strings/split.ts";

type ResultType = "SparseTensor" | "RaggedTensor";
type Result<R> = R extends "RaggedTensor" ? RaggedTensor : SparseTensor;

const resultType = p.optional(p.oneOf<ResultType>("SparseTensor", "RaggedTensor"));
const finished = (pieces: unknown, type: ResultType | null): unknown =>
  type === "RaggedTensor" ? pieces : (pieces as RaggedTensor).toSparse();

/**
 * Splits each string of a vector at any character of `sep`, or into bytes if that is empty.
 * @example tf.compat.v1.stringSplit(["a,b;c", "d"], { sep: ",;" })
 */
export const stringSplit: <R extends ResultType = "SparseTensor">(
  source: TensorLike,
  options?: { sep?: string | null; skipEmpty?: boolean; delimiter?: string | null; resultType?: R },
) => Result<R> = defineComposite({
  name: "compat.v1.stringSplit",
  params: { source: strings },
  options: {
    sep: p.optional(p.text),
    skipEmpty: p.withDefault(p.bool, true),
    delimiter: p.optional(p.text),
    resultType,
  },
  run({ source, sep, skipEmpty, delimiter, resultType }) {
    requireRank(source, "source", 1, 1, InvalidArgumentError);
    const set = sep ?? delimiter ?? " ";
    if (set === "") return finished(bytesSplit(source), resultType);
    if (/[^\0-\x7f]/.test(set))
      throw unsupported("option", "a `sep` beyond ASCII, whose single bytes would cut", "Use `tf.strings.split`.");
    const codes = Array.from(set, (character) => `\\x{${character.charCodeAt(0).toString(16)}}`);
    const alike = set.length > 1 ? regexReplace(source, `[${codes.join("")}]`, set[0].replace("\\", "\\\\")) : source;
    const pieces = splitNow(alike, { sep: set[0] });
    // An empty string has no pieces, even where empty ones are kept.
    const kept = logicalOr(notEqual(pieces, ""), logicalAnd(expandDims(notEqual(source, ""), 1), !skipEmpty));
    return finished(raggedBooleanMask(pieces, kept), resultType);
  },
});

/**
 * Like `tf.strings.split`, but with a sparse result, and one string counts as a vector of one.
 * @example tf.compat.v1.strings.split(["the cat", "sat"])
 */
export const split: <R extends ResultType = "SparseTensor">(
  input: TensorLike,
  options?: { sep?: string | null; maxsplit?: number; resultType?: R },
) => Result<R> = defineComposite({
  name: "compat.v1.strings.split",
  pythonParams: "... source name",
  params: { input: strings },
  options: { sep: p.anything, maxsplit: p.withDefault(p.int, -1), resultType },
  run: ({ input, sep, maxsplit, resultType }) =>
    finished(
      splitNow(input.shape.rank === 0 ? expandDims(input, 0) : input, { sep: sep as string, maxsplit }),
      resultType,
    ),
});
