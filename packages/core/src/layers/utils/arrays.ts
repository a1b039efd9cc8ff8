// Keras's helpers for arrays. Where Keras gives a numpy array, these give a tensor, and Python's binding converts it.
import { type DType, FLOAT_DTYPES, isFloat } from "../../dtypes/dtype.ts";
import { IndexError, ValueError } from "../../errors/errors.ts";
import { inLanguage } from "../../errors/language.ts";
import { checkSize } from "../../errors/limits.ts";
import { count, kindOf, pathText } from "../../errors/words.ts";
import { joinStorage, oneRun, repeatStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocate, type NumberArray, numbersOf, zeroStorage } from "../../kernels/buffers/storage.ts";
import { oneHot } from "../../ops/array/one-hot.ts";
import { unstack } from "../../ops/array/split.ts";
import { requireDtype } from "../../ops/checks.ts";
import { isList } from "../../ops/convert/lists.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { indexOfCell } from "../../ops/lookup/cells.ts";
import { divide, equal, maximum, pow } from "../../ops/math/binary.ts";
import { reduceSum } from "../../ops/math/reduce.ts";
import { where } from "../../ops/math/select.ts";
import { abs } from "../../ops/math/unary.ts";
import * as p from "../../ops/params.ts";
import { expandDims } from "../../ops/shape/expand-dims.ts";
import { squeeze } from "../../ops/shape/squeeze.ts";
import { toNumber } from "../../ops/strings/to-number.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { makeTensor, Tensor } from "../../values/tensor.ts";
import { productOf, shapeText } from "../../values/tensor-shape.ts";
import { castTo, isArrayLike } from "../inputs.ts";
import { atLeast, badOption, choice } from "../params.ts";

type Side = "pre" | "post";

/** As numpy converts a value to the dtype of an array. */
function converted(value: unknown, name: string, dtype: DType): Tensor {
  const tensor = toDense(value, name, { hint: isFloat(dtype) ? "float64" : dtype === "string" ? dtype : null });
  if ((tensor.dtype === "string") === (dtype === "string")) return castTo(tensor, dtype);
  const fix = inLanguage({
    typescript: 'Pad strings with `{ dtype: "string", value: "" }`.',
    python: 'Pad strings with `dtype=object, value=""`.',
  });
  throw new ValueError(
    `\`${name}\` holds ${tensor.dtype === "string" ? "strings" : "numbers"}, but the result is ${dtype}.`,
    { code: "wrong-dtype", path: [name], expected: dtype, actual: tensor.dtype, fix },
  );
}

const sequences: Param<unknown[]> = {
  convert(value, name) {
    const rows =
      value instanceof Tensor && value.dims.length > 0 ? unstack(value) : isList(value) ? Array.from(value) : null;
    if (rows === null)
      throw badOption(
        name,
        `\`${name}\` must be a list of sequences, but it is ${kindOf(value)}.`,
        value instanceof RaggedTensor ? "Pad it with its `toTensor()`." : "Make a list of it.",
      );
    const flat = rows.findIndex((row) => !(isList(row) || (row instanceof Tensor && row.dims.length > 0)));
    if (flat === -1) return rows;
    throw new ValueError(`\`${name}[${flat}]\` is ${kindOf(rows[flat])}, where a sequence should be.`, {
      code: "wrong-rank",
      path: [name, flat],
      fix: "To pad one sequence, put it in brackets. Turn texts into ids first.",
    });
  },
};

/**
 * Pads or cuts sequences to one length, at the start unless `padding` and `truncating` say "post".
 * @example tf.keras.utils.padSequences([[1], [2, 3]]) // [[0, 1], [2, 3]]
 */
export const padSequences: (
  sequences: TensorLike,
  options?: { maxlen?: number | null; dtype?: DType; padding?: Side; truncating?: Side; value?: TensorLike },
) => Tensor = defineOp({
  name: "keras.utils.padSequences",
  python: ["keras.utils.pad_sequences", "keras.preprocessing.sequence.pad_sequences"],
  pythonParams: "...",
  params: { sequences },
  options: {
    maxlen: p.optional(atLeast(0)),
    dtype: p.withDefault(p.dtype, "int32"),
    padding: p.withDefault(choice("pre", "post"), "pre"),
    truncating: p.withDefault(choice("pre", "post"), "pre"),
    value: p.withDefault(p.anything, 0),
  },
  spec: null,
  run({ sequences, maxlen, dtype, padding, truncating, value }) {
    if (sequences.length === 0 && maxlen === null)
      throw badOption("sequences", "`sequences` is empty, so there is no longest one.", "Give `maxlen`.");
    const filler = converted(value, "value", dtype).storage;
    const rows = sequences.map((row) => converted(row, "sequences", dtype));
    const length = maxlen ?? rows.reduce((longest, row) => Math.max(longest, row.dims[0]), 0);
    const inner = rows.find((row) => row.dims[0] > 0)?.dims.slice(1) ?? [];
    const width = productOf(inner);
    checkSize(rows.length * length * width);
    const blank = repeatStorage(filler, length * width);
    const parts = rows.flatMap(({ dims: [own, ...item], storage }, row) => {
      if (own > 0 && shapeText(item) !== shapeText(inner)) {
        const [expected, actual] = [shapeText(inner), shapeText(item)];
        throw new ValueError(
          `The items of \`sequences[${row}]\` have the shape ${actual}, but earlier ones have ${expected}.`,
          {
            code: "sizes-differ",
            path: ["sequences", row],
            row,
            expected,
            actual,
            fix: "Only the first axis is padded: give all the items one shape.",
          },
        );
      }
      if (own > 0 && length === 0 && truncating === "pre")
        throw badOption("maxlen", "`maxlen` is 0.", "Use 1 or more.");
      const kept = Math.min(own, length);
      const start = truncating === "pre" ? own - kept : 0;
      const pieces = [
        takeRuns(blank, oneRun(0, (length - kept) * width)),
        takeRuns(storage, oneRun(start * width, (start + kept) * width)),
      ];
      return padding === "pre" ? pieces : pieces.reverse();
    });
    return makeTensor(dtype, [rows.length, length, ...inner], joinStorage([zeroStorage(dtype, 0), ...parts]));
  },
  origin: unfollowed,
});

const withoutColumn = <T>(dims: readonly T[]): readonly T[] =>
  dims.length > 1 && dims.at(-1) === 1 ? dims.slice(0, -1) : dims;

/** As numpy indexes: a negative class counts from the end, and one out of range is an error. */
function categoriesOf(x: Tensor, numClasses: number | null): Tensor {
  const classes = numbersOf((x.dtype === "string" ? toNumber(x, { outType: "int64" }) : castTo(x, "int64")).storage);
  if (!numClasses && classes.length === 0)
    throw badOption("x", "`x` is empty, so it shows no number of classes.", "Give `numClasses`.");
  const depth = numClasses || Math.max(0, Array.from(classes).reduce((a, b) => Math.max(a, b)) + 1);
  const cells = allocate("float64", classes.length * depth) as NumberArray;
  for (const [cell, id] of classes.entries()) {
    if (id < -depth || id >= depth) {
      const index = indexOfCell(x, cell);
      throw new IndexError(
        `\`x${pathText(index)}\` is ${id}, but there ${depth === 1 ? "is" : "are"} only ${count(depth, "class", "classes")}.`,
        {
          code: "index-out-of-range",
          path: ["x", ...index],
          actual: id,
          fix: "Classes count from 0: raise `numClasses`, or subtract 1 from labels that start at 1.",
        },
      );
    }
    cells[cell * depth + (id < 0 ? id + depth : id)] = 1;
  }
  return makeTensor("float64", [...withoutColumn(x.dims), depth], cells);
}

/**
 * One-hot vectors for class numbers: float64 for a list, and float32 for a tensor, which needs `numClasses`.
 * @example tf.keras.utils.toCategorical([0, 2]) // [[1, 0, 0], [0, 0, 1]]
 */
export const toCategorical: (x: TensorLike, options?: { numClasses?: number | null }) => Tensor = defineOp({
  name: "keras.utils.toCategorical",
  pythonParams: "...",
  params: { x: p.anything },
  options: { numClasses: p.optional(p.int) },
  spec: null,
  run({ x, numClasses }) {
    if (!(x instanceof Tensor || x instanceof RaggedTensor)) return categoriesOf(toDense(x, "x"), numClasses);
    if (numClasses === null)
      throw badOption(
        "numClasses",
        "For a tensor, `toCategorical` does not count the classes itself.",
        "Give `numClasses`.",
      );
    const [ids, { dims }] = [castTo(x, "int64"), x.shape];
    return oneHot(dims !== null && withoutColumn(dims) !== dims ? squeeze(ids, { axis: [-1] }) : ids, numClasses);
  },
  origin: unfollowed,
});

/**
 * Scales the vectors along `axis` to length 1, measured by the norm of this `order`.
 * @example tf.keras.utils.normalize([[3, 4]]) // [[0.6, 0.8]]
 */
export const normalize: (x: TensorLike, options?: { axis?: number; order?: number }) => Tensor = defineOp({
  name: "keras.utils.normalize",
  pythonParams: "...",
  params: { x: p.anything },
  options: { axis: p.withDefault(p.int, -1), order: p.withDefault(atLeast(1), 2) },
  spec: null,
  run({ x, axis, order }) {
    const [given, isArray] = [toDense(x, "x"), isArrayLike(x)];
    const values = isArray && !isFloat(given.dtype) ? castTo(given, "float64") : given;
    requireDtype({ param: "x", value: values }, FLOAT_DTYPES);
    const norms = pow(reduceSum(pow(abs(values), order), { axis, keepdims: true }), 1 / order);
    if (!isArray) return divide(values, maximum(norms, 1e-7));
    // For a numpy vector, Keras gives a matrix of one row.
    return divide(values.dims.length === 1 ? expandDims(values, 0) : values, where(equal(norms, 0), 1, norms));
  },
  origin: unfollowed,
});
