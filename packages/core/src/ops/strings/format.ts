// Tensors as `tf.print` and `tf.strings.format` write them.
import { type DType, isFloat } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { count, quote } from "../../errors/words.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import type { Storage, TypedArray } from "../../kernels/buffers/storage.ts";
import { formatFloat } from "../../kernels/strings/format-number.ts";
import { textAt } from "../../kernels/strings/text.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { badArgument } from "../bad-argument.ts";
import * as p from "../params.ts";

const ESCAPES: Readonly<Record<string, string>> = { "\n": "n", "\r": "r", "\t": "t", '"': '"', "'": "'", "\\": "\\" };

function escaped(character: string): string {
  const code = character.charCodeAt(0);
  if (character in ESCAPES) return `\\${ESCAPES[character]}`;
  return code < 32 || code === 127 ? `\\${code.toString(8).padStart(3, "0")}` : character;
}

/** The short form if it reads back as the same float, and otherwise every digit. */
function floatText(value: number, dtype: DType): string {
  const [short, exact] = (dtype === "float64" ? [15, 17] : [6, 9]).map((precision) =>
    formatFloat(value, { notation: "shortest", precision, width: 0, flag: "" }),
  );
  return (dtype === "float64" ? Number(short) : Math.fround(Number(short))) === value ? short : exact;
}

function denseCell(storage: Storage, dtype: DType, cell: number): string {
  if (storage instanceof ByteStrings) return `"${Array.from(textAt(storage, cell), escaped).join("")}"`;
  if (dtype === "variant") return "?";
  const value = (storage as TypedArray)[cell];
  return isFloat(dtype) ? floatText(value as number, dtype) : String(value);
}

function raggedCell(storage: Storage, dtype: DType, cell: number): string {
  if (storage instanceof ByteStrings) return `'${textAt(storage, cell).replace(/['\\]/g, "\\$&")}'`;
  const value = (storage as TypedArray)[cell];
  if (isFloat(dtype)) return formatFloat(value as number, { notation: "fixed", precision: 6, width: 0, flag: "" });
  return String(dtype === "bool" ? value !== 0 : value);
}

/** Shows `summarize` items at each end of an axis, or all for -1, and notes the cells that it shows. */
function tensorText(value: AnyTensor, summarize: number, shown: number[]): string {
  const [{ levels, storage }, isDense] = [value.tree, value instanceof Tensor];
  function itemText(axis: number, item: number): string {
    if (axis === levels.length) {
      shown.push(item);
      return (isDense ? denseCell : raggedCell)(storage, value.dtype, item);
    }
    const [start, length] = [levels[axis].start(item), levels[axis].rowLength(item)];
    const texts = (from: number, size: number) =>
      Array.from({ length: size }, (_, at) => itemText(axis + 1, start + from + at));
    const isCut = summarize >= 0 && length > 2 * summarize;
    const parts = isCut ? [...texts(0, summarize), "...", ...texts(length - summarize, summarize)] : texts(0, length);
    const inner = levels.length - axis - 1;
    return `[${parts.join(!isDense ? ", " : inner === 0 ? " " : "\n".repeat(inner) + " ".repeat(axis + 1))}]`;
  }
  return isDense && storage.length === 0 ? "[]" : itemText(0, 0);
}

const tensors: Param<AnyTensor[]> = {
  convert: (value, name, written) => p.listOf(p.tensor).convert(Array.isArray(value) ? value : [value], name, written),
};

/**
 * One string: `template`, with a tensor in place of each placeholder. Long axes keep `summarize` items at each end.
 * @example tf.strings.format("{} of {}", [[1, 2], 9]) // "[1 2] of 9"
 */
export const format: (
  template: string,
  inputs: AnyTensor | readonly AnyTensorLike[],
  options?: { placeholder?: string; summarize?: number },
) => Tensor = defineOp({
  name: "strings.format",
  params: { template: p.text, inputs: tensors },
  options: { placeholder: p.withDefault(p.text, "{}"), summarize: p.withDefault(p.int, 3) },
  spec({ template, inputs, placeholder }) {
    const expected = template.split(placeholder).length - 1;
    if (expected === inputs.length) return denseSpec([], "string");
    const problem = `The template has ${expected} of ${quote(placeholder)}, but \`inputs\` has ${count(inputs.length, "tensor")}.`;
    throw badArgument("inputs", problem, { code: "placeholder-count", fix: "Pass one tensor for each." }, ValueError);
  },
  run({ template, inputs, placeholder, summarize }, spec) {
    const texts = inputs.map((value) => tensorText(value, summarize, []));
    const text = template
      .split(placeholder)
      .map((piece, at) => piece + (texts[at] ?? ""))
      .join("");
    return new Tensor(spec, ByteStrings.from([text]));
  },
  origin: {
    kind: "reduced",
    prepare:
      ({ inputs, summarize }) =>
      () =>
        inputs.flatMap((value, item) => {
          const shown: number[] = [];
          tensorText(value, summarize, shown);
          return shown.map((cell) => ({ param: "inputs", item, cell }));
        }),
  },
});
