import { NotImplementedError } from "../../errors/errors.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { decode } from "../../kernels/strings/decode.ts";
import { matchesWhole, replaceMatches } from "../../kernels/strings/regex.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { badCell, perStringSpec, stringsOf, withCells } from "./cells.ts";
import { strings, type Text, textScalar } from "./params.ts";
import { compilePattern, parseRewrite } from "./patterns.ts";

/** RE2 never matches a stray byte, where the engine here would take it for a character. */
function validText(input: AnyTensor): ByteStrings {
  const decoded = decode(stringsOf(input), "UTF-8", { errors: "strict", replacementChar: 0 });
  if ("storage" in decoded) return stringsOf(input);
  const fault = {
    problem: `is not UTF-8 from byte ${decoded.byte} on, and Rowsplit does not support patterns on such bytes`,
    code: "unsupported-regex-input",
    fix: "Mend it first, with `tf.strings.unicodeDecode` and then `tf.strings.unicodeEncode`.",
  };
  throw badCell(input, decoded.cell, fault, NotImplementedError);
}

/**
 * Whether each string, from start to end, matches a pattern in RE2's syntax.
 * @example tf.strings.regexFullMatch(["42", "4x"], "[0-9]+") // [true, false]
 */
export const regexFullMatch: <T extends AnyTensorLike>(input: T, pattern: Text | Tensor) => SameKind<T> = defineOp({
  name: "strings.regexFullMatch",
  params: { input: strings, pattern: textScalar },
  spec: ({ input }) => perStringSpec(input, "bool"),
  run({ input, pattern }, spec) {
    const compiled = compilePattern(stringsOf(pattern).read(0));
    return withCells(input, spec, matchesWhole(validText(input), compiled));
  },
  origin: sameCell("input"),
});

/**
 * Replaces each match of a pattern in RE2's syntax, or only the first if `replaceGlobal` is false.
 * In `rewrite`, `\1` to `\9` stand for groups and `\0` for the whole match.
 * @example tf.strings.regexReplace(["Hi, you!"], "([,!])", " \\1") // ["Hi , you !"]
 */
export const regexReplace: <T extends AnyTensorLike>(
  input: T,
  pattern: Text | Tensor,
  rewrite: Text | Tensor,
  options?: { replaceGlobal?: boolean },
) => SameKind<T> = defineOp({
  name: "strings.regexReplace",
  params: { input: strings, pattern: textScalar, rewrite: textScalar },
  options: { replaceGlobal: p.withDefault(p.bool, true) },
  spec: ({ input }) => perStringSpec(input, "string"),
  run({ input, pattern, rewrite, replaceGlobal }, spec) {
    const compiled = compilePattern(stringsOf(pattern).read(0));
    const parts = parseRewrite(stringsOf(rewrite).bytesAt(0), compiled.groupCount());
    return withCells(input, spec, replaceMatches(validText(input), compiled, parts, replaceGlobal));
  },
  origin: sameCell("input"),
});
