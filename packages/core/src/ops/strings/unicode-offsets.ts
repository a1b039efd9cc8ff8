import { InvalidArgumentError } from "../../errors/errors.ts";
import { int64sOf } from "../../kernels/buffers/storage.ts";
import type { InputEncoding } from "../../kernels/strings/decode.ts";
import type { OutputEncoding } from "../../kernels/strings/encode.ts";
import type { Pieces } from "../../kernels/strings/split.ts";
import type { AnySpec, AnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import type { Args, OriginRule } from "../../values/op.ts";
import { type Tuple, tuple } from "../../values/tuple.ts";
import { rankedDims } from "../checks.ts";
import * as p from "../params.ts";
import { fromItsString, type PiecesOf, piecesSpec, withPieces } from "./pieces.ts";
import { charactersOf, decodable, decodeAll, type ErrorOptions, encodable, errorOptions } from "./unicode.ts";

function specsOf(input: AnyTensor, dtype: "int32" | "string"): Tuple<AnySpec[]> {
  const dims = rankedDims(input, "input");
  return tuple(...([dtype, "int64"] as const).map((each) => piecesSpec(input, dims, each, InvalidArgumentError)));
}

function withStarts(input: AnyTensor, specs: readonly AnySpec[], pieces: Pieces, starts: readonly number[]): Tuple {
  return tuple(
    withPieces(input, specs[0], pieces),
    withPieces(input, specs[1], { ...pieces, storage: int64sOf(starts) }),
  );
}

const origin: OriginRule<Args> = {
  ...fromItsString,
  prepare: (args, result, rerun) => fromItsString.prepare(args, (result as AnyTensor[])[0], rerun),
};

/**
 * `unicodeDecode`, and the byte at which each character starts.
 * @example tf.strings.unicodeDecodeWithOffsets("hé!", "UTF-8") // [104, 233, 33] and [0, 1, 3]
 */
export const unicodeDecodeWithOffsets: <T extends AnyTensorLike>(
  input: T,
  inputEncoding: InputEncoding,
  options?: ErrorOptions & { replaceControlCharacters?: boolean },
) => Tuple<[PiecesOf<T>, PiecesOf<T>]> = defineOp({
  name: "strings.unicodeDecodeWithOffsets",
  params: { input: p.tensor, inputEncoding: decodable },
  options: { ...errorOptions, replaceControlCharacters: p.flag },
  spec: ({ input }) => specsOf(input, "int32"),
  run({ input, inputEncoding, replaceControlCharacters, ...policy }, specs) {
    const starts: number[] = [];
    return withStarts(input, specs, decodeAll(input, inputEncoding, policy, replaceControlCharacters, starts), starts);
  },
  origin,
});

/**
 * `unicodeSplit`, and the byte at which each character starts.
 * @example tf.strings.unicodeSplitWithOffsets("hé!", "UTF-8") // ["h", "é", "!"] and [0, 1, 3]
 */
export const unicodeSplitWithOffsets: <T extends AnyTensorLike>(
  input: T,
  inputEncoding: OutputEncoding,
  options?: ErrorOptions,
) => Tuple<[PiecesOf<T>, PiecesOf<T>]> = defineOp({
  name: "strings.unicodeSplitWithOffsets",
  params: { input: p.tensor, inputEncoding: encodable },
  options: errorOptions,
  spec: ({ input }) => specsOf(input, "string"),
  run({ input, inputEncoding, ...policy }, specs) {
    const starts: number[] = [];
    const points = decodeAll(input, inputEncoding, policy, false, starts);
    return withStarts(input, specs, charactersOf(input, points, inputEncoding, policy), starts);
  },
  origin,
});
