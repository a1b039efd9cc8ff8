import type { InputEncoding } from "../../kernels/strings/decode.ts";
import type { OutputEncoding } from "../../kernels/strings/encode.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { perStringSpec, withCells } from "./cells.ts";
import { charactersOf, decodable, decodeAll, type ErrorOptions, encodable, errorOptions } from "./unicode.ts";

/**
 * Writes each string in another encoding. From UTF-8 to UTF-8, it mends what is not valid.
 * @example tf.strings.unicodeTranscode("hé", "UTF-8", "UTF-16-BE")
 */
export const unicodeTranscode: <T extends AnyTensorLike>(
  input: T,
  inputEncoding: InputEncoding,
  outputEncoding: OutputEncoding,
  options?: ErrorOptions & { replaceControlCharacters?: boolean },
) => SameKind<T> = defineOp({
  name: "strings.unicodeTranscode",
  params: { input: p.tensor, inputEncoding: decodable, outputEncoding: encodable },
  options: { ...errorOptions, replaceControlCharacters: p.flag },
  spec: ({ input }) => perStringSpec(input, "string"),
  run({ input, inputEncoding, outputEncoding, replaceControlCharacters, ...policy }, spec) {
    const points = decodeAll(input, inputEncoding, policy, replaceControlCharacters);
    return withCells(input, spec, charactersOf(input, points, outputEncoding, policy, points.splits).storage);
  },
  origin: sameCell("input"),
});
