import { type DType, isFloat, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import type { Storage, TypedArray } from "../../kernels/buffers/storage.ts";
import { type Format, formatBytes, formatFloat, formatInteger } from "../../kernels/strings/format-number.ts";
import { stringsFrom } from "../../kernels/strings/text.ts";
import { specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { requireDtype } from "../checks.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { withCells } from "./cells.ts";
import { choice, type Text } from "./params.ts";

const MOST_CHARACTERS = 2 ** 16;

interface AsStringOptions {
  /** Digits after the point, or with `shortest` in all: 6 unless given. Only for floats. */
  precision?: number;
  /** Whether floats are written with an exponent. */
  scientific?: boolean;
  /** Whether floats drop their last zeros, and have an exponent only when very large or small. */
  shortest?: boolean;
  /** The fewest characters, reached with spaces on the left. */
  width?: number;
  /** A flag of `printf`: "0" pads with zeros, "-" pads on the right, "+" and " " mark the sign, "#" keeps the point. */
  fill?: "" | "0" | " " | "+" | "-" | "#";
}

function checkNotation(dtype: DType, { precision, scientific, shortest }: Required<AsStringOptions>): void {
  const set = Object.entries({ precision: precision >= 0, scientific, shortest }).filter(([, isSet]) => isSet);
  if (set.length > 0 && !isFloat(dtype) && dtype !== "string") {
    const [[name]] = set;
    throw new InvalidArgumentError(
      `\`${name}\` is only for floats, but \`input\` is ${dtype}.`,
      {
        code: "option-needs-floats",
        path: [name],
        expected: "floats",
        actual: dtype,
        fix: "Leave it out, or convert `input` with `tf.cast`.",
      },
      { marks: [{ param: "input" }, { param: name }] },
    );
  }
  if (!scientific || !shortest) return;
  throw new InvalidArgumentError(
    "`scientific` and `shortest` are two notations, and both are set.",
    { code: "two-notations", path: ["shortest"], fix: "Set only one." },
    { marks: [{ param: "scientific" }, { param: "shortest" }] },
  );
}

function writerFor(storage: Storage, dtype: DType, format: Format): (cell: number) => Text {
  if (storage instanceof ByteStrings) return (cell) => formatBytes(storage.bytesAt(cell), format);
  const numbers = storage as TypedArray;
  if (dtype === "bool") return (cell) => String(numbers[cell] !== 0);
  if (isFloat(dtype)) return (cell) => formatFloat(numbers[cell] as number, format);
  const signed = dtype.startsWith("int");
  return (cell) => formatInteger(numbers[cell], format, signed);
}

/**
 * Writes each value as text, as C's `printf` does.
 * @example tf.strings.asString([3.14159, 2], { precision: 2 }) // ["3.14", "2.00"]
 */
export const asString: <T extends AnyTensorLike>(input: T, options?: AsStringOptions) => SameKind<T> = defineOp({
  name: "strings.asString",
  python: ["strings.as_string", "as_string"],
  params: { input: p.tensor },
  options: {
    precision: p.withDefault(p.int, -1),
    scientific: p.flag,
    shortest: p.flag,
    width: p.withDefault(p.int, -1),
    fill: p.withDefault(choice("", "0", " ", "+", "-", "#"), ""),
  },
  spec({ input, ...options }) {
    requireDtype({ param: "input", value: input }, [...NUMBER_DTYPES, "bool", "string"]);
    checkNotation(input.dtype, options);
    checkSize(Math.max(options.precision, options.width), "characters for one value", MOST_CHARACTERS);
    return specLike(input, { dtype: "string" });
  },
  run({ input, precision, scientific, shortest, width, fill }, spec) {
    const notation = scientific ? "scientific" : shortest ? "shortest" : "fixed";
    const format: Format = { notation, precision: precision < 0 ? 6 : precision, width, flag: fill };
    const { storage } = input.tree;
    return withCells(input, spec, stringsFrom(storage.length, writerFor(storage, input.dtype, format)));
  },
  origin: sameCell("input"),
});
