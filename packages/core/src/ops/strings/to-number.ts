import { isFloat, isWideInteger } from "../../dtypes/dtype.ts";
import { allocate } from "../../kernels/buffers/storage.ts";
import { stripSpaces } from "../../kernels/strings/ascii.ts";
import { parseFloating, parseInteger } from "../../kernels/strings/parse-number.ts";
import { textAt } from "../../kernels/strings/text.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { badCell, perStringSpec, quotedCell, stringsOf, withCells } from "./cells.ts";
import { choice, strings } from "./params.ts";

const RANGES = {
  int32: [-(2n ** 31n), 2n ** 31n - 1n],
  int64: [-(2n ** 63n), 2n ** 63n - 1n],
  uint32: [0n, 2n ** 32n - 1n],
  uint64: [0n, 2n ** 64n - 1n],
};

type OutType = "float32" | "float64" | keyof typeof RANGES;

const outTypes = choice<OutType>("float32", "float64", "int32", "int64", "uint32", "uint64");
const outType: Param<OutType> = {
  convert: (value, name, written) => outTypes.convert(p.dtype.convert(value, name, written), name, written),
};

export function parseNumber(text: string, dtype: OutType): number | bigint | null {
  if (isFloat(dtype)) return parseFloating(text, dtype === "float32");
  const [least, most] = RANGES[dtype as keyof typeof RANGES];
  const integer = least === 0n && text.startsWith("-") ? null : parseInteger(text);
  if (integer === null || integer < least || integer > most) return null;
  return isWideInteger(dtype) ? integer : Number(integer);
}

function notANumber(input: AnyTensor, cell: number, text: string, dtype: OutType): Error {
  const actual = quotedCell(input, cell);
  const wider = (["int64", "float32"] as const).find((other) => parseNumber(text, other) !== null);
  const cure =
    text === ""
      ? "Drop or replace the empty strings first; `tf.strings.split` leaves one between neighbouring separators."
      : "Mend or drop that string first; `tf.strings.regexFullMatch` finds those like it.";
  return badCell(input, cell, {
    problem: `is ${actual}, which is ${wider === undefined ? "not a number" : `no ${dtype}`}`,
    code: "not-a-number",
    expected: dtype,
    actual,
    fix: wider === undefined ? cure : `Set \`outType\` to ${wider}.`,
    edits: wider && [{ kind: "set-argument", label: `Read as ${wider}`, param: "outType", value: wider }],
  });
}

/**
 * Reads each string as a number: float32, unless `outType` says otherwise. Whitespace around it is allowed.
 * @example tf.strings.toNumber(["12", " -3"], { outType: "int32" }) // [12, -3]
 */
export const toNumber: <T extends AnyTensorLike>(input: T, options?: { outType?: OutType }) => SameKind<T> = defineOp({
  name: "strings.toNumber",
  params: { input: strings },
  options: { outType: p.withDefault(outType, "float32") },
  spec: ({ input, outType }) => perStringSpec(input, outType),
  run({ input, outType }, spec) {
    const texts = stripSpaces(stringsOf(input));
    const numbers = allocate(outType, texts.length);
    for (let cell = 0; cell < numbers.length; cell++) {
      const text = textAt(texts, cell);
      const number = parseNumber(text, outType);
      if (number === null) throw notANumber(input, cell, text, outType);
      numbers[cell] = number;
    }
    return withCells(input, spec, numbers);
  },
  origin: sameCell("input"),
});
