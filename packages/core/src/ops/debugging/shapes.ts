// Assertions about shapes and dtypes. What a trace knows is checked then, and the rest for every element.
import { type DType, isInteger } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, quote, series } from "../../errors/words.ts";
import { type ArgsOf, type Callable, type Declaration, defineOp } from "../../values/define.ts";
import { knownNumber, knownNumbers } from "../../values/known.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { Param, Params } from "../../values/op.ts";
import type { SparseTensor } from "../../values/sparse-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText, TensorShape } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { rankedDims } from "../checks.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { lead, message } from "./report.ts";

type Checked = AnyTensorLike | SparseTensor;
type Options = { message?: string };
const code = "assertion-failed";

/** TensorFlow raises `Static` for what the specs show, and `InvalidArgumentError` for what only a replay does. */
function defineShapeCheck<P extends Params, O extends Params>(
  declaration: Pick<Declaration<P, O, null>, "name" | "python" | "pythonParams" | "params" | "options">,
  check: (args: ArgsOf<P> & ArgsOf<O>, Refusal: ErrorClass) => void,
  Static: ErrorClass = ValueError,
): Callable {
  return defineOp<P, null, O>({
    ...declaration,
    stateful: true,
    keepsTracedSpec: true,
    spec: (args) => check(args, Static) ?? null,
    run: (args) => check(args, InvalidArgumentError),
    origin: fresh,
  });
}

function wrongRank(
  param: string,
  shape: TensorShape,
  expected: string,
  note: Tensor | null,
  Refusal: ErrorClass,
): Error {
  const problem = `${lead(note)}Expected \`${param}\` to have ${expected}, but its shape is ${shapeText(shape.dims)}.`;
  return badArgument(param, problem, { code, expected, actual: count(shape.rank as number, "axis", "axes") }, Refusal);
}

/**
 * Fails unless `x` has `rank` axes.
 * @example tf.debugging.assertRank([[1, 2]], 2)
 */
export const assertRank: (x: Checked, rank: TensorLike, options?: Options) => void = defineShapeCheck(
  {
    name: "debugging.assertRank",
    python: ["debugging.assert_rank", "assert_rank"],
    params: { x: p.tensorOrSparse, rank: p.intScalar },
    options: { message },
  },
  ({ x: { shape }, rank, message }, Refusal) => {
    const wanted = knownNumber(rank);
    if (wanted !== null && (shape.rank ?? wanted) !== wanted)
      throw wrongRank("x", shape, count(wanted, "axis", "axes"), message, Refusal);
  },
);

/** Fails unless `x` has `rank` axes or more. */
export const assertRankAtLeast: (x: Checked, rank: TensorLike, options?: Options) => void = defineShapeCheck(
  { name: "debugging.assertRankAtLeast", params: { x: p.tensorOrSparse, rank: p.intScalar }, options: { message } },
  ({ x: { shape }, rank, message }, Refusal) => {
    const least = knownNumber(rank) ?? 0;
    if ((shape.rank ?? least) < least)
      throw wrongRank("x", shape, `at least ${count(least, "axis", "axes")}`, message, Refusal);
  },
);

/** Fails unless the number of axes of `x` is among `ranks`. */
export const assertRankIn: (x: Checked, ranks: TensorLike, options?: Options) => void = defineShapeCheck(
  { name: "debugging.assertRankIn", params: { x: p.tensorOrSparse, ranks: p.ints }, options: { message } },
  ({ x: { shape }, ranks, message }, Refusal) => {
    const allowed = knownNumbers(ranks) ?? [null];
    if (shape.rank !== null && !allowed.includes(null) && !allowed.includes(shape.rank))
      throw wrongRank("x", shape, `${series(allowed.map(String), "or")} axes`, message, Refusal);
  },
);

/** Fails unless `tensor` has no axes. */
export const assertScalar: (tensor: TensorLike, options?: Options) => void = defineShapeCheck(
  { name: "debugging.assertScalar", params: { tensor: p.dense }, options: { message } },
  ({ tensor, message }, Refusal) => {
    if (rankedDims(tensor, "tensor").length > 0) throw wrongRank("tensor", tensor.shape, "no axes", message, Refusal);
  },
);

function wrongDtype(param: string, actual: DType, expected: string, note: Tensor | null): Error {
  const problem = `${lead(note)}Expected \`${param}\` to be ${expected}, but it is ${actual}.`;
  return badArgument(param, problem, { code, expected, actual }, WrongTypeError);
}

/** Fails unless `tensor` has this dtype. */
export const assertType: (tensor: Checked, tfType: DType, options?: Options) => void = defineShapeCheck(
  { name: "debugging.assertType", params: { tensor: p.tensorOrSparse, tfType: p.dtype }, options: { message } },
  ({ tensor: { dtype }, tfType, message }) => {
    if (dtype !== tfType) throw wrongDtype("tensor", dtype, tfType, message);
  },
);

/** Fails unless `x` has an integer dtype. */
export const assertInteger: (x: AnyTensorLike, options?: Options) => void = defineShapeCheck(
  { name: "debugging.assertInteger", params: { x: p.tensor }, options: { message } },
  ({ x: { dtype }, message }) => {
    if (!isInteger(dtype)) throw wrongDtype("x", dtype, "integers", message);
  },
);

/** A number is that size, a name is one size wherever it stands, and null or "." is any. "*" first is any outer axes. */
type Size = Dim | string | Tensor;

const size: Param<Size> = {
  convert: (value, name, written) =>
    value === null || typeof value === "string" || value instanceof Tensor
      ? value
      : p.int.convert(value, name, written),
};

const claim: Param<{ value: { shape: TensorShape }; sizes: Size[] | null }> = {
  convert(given, name, written) {
    if (!Array.isArray(given) || given.length !== 2) throw p.wrongKind(name, "pairs of a tensor and its sizes", given);
    const [value, shape] = given;
    const sizes = shape instanceof TensorShape ? shape.dims : typeof shape === "string" ? [...shape] : shape;
    return {
      value: p.tensorOrSparse.convert(value, name, written),
      sizes: sizes === null ? null : p.listOf(size).convert(sizes, name, written),
    };
  },
};

/**
 * Fails unless each tensor has the sizes beside it. A name stands for one size throughout, and null for any.
 * @example tf.debugging.assertShapes([[tf.zeros([5, 4]), ["N", 4]], [tf.zeros([5]), ["N"]]])
 */
export const assertShapes: (
  shapes: readonly (readonly [Checked, readonly Size[] | TensorShape])[],
  options?: Options,
) => void = defineShapeCheck(
  {
    name: "debugging.assertShapes",
    pythonParams: "shapes data summarize message name",
    params: { shapes: p.listOf(claim) },
    options: { message },
  },
  ({ shapes, message }, Refusal) => {
    const named = new Map<string, { size: number; item: number }>();
    for (const [item, { value, sizes }] of shapes.entries()) {
      const { dims } = value.shape;
      if (dims === null || sizes === null) continue;
      const fail = (expected: string, axis?: number): Error =>
        new Refusal(
          `${lead(message)}Expected tensor ${item} to have ${expected}, but its shape is ${shapeText(dims)}.`,
          { code, path: ["shapes", item], axis, expected, actual: shapeText(dims) },
        );
      const open = sizes[0] === "*";
      const inner = open ? sizes.slice(1) : sizes;
      // TensorFlow lets a scalar pass for a vector of one value, and the other way round.
      const actual = dims.length === 0 && inner.length === 1 ? [1] : dims;
      if (inner.length === 0 && actual.length === 1 && (actual[0] ?? 1) === 1) continue;
      if (open ? actual.length < inner.length : actual.length !== inner.length)
        throw fail(`${open ? "at least " : ""}${count(inner.length, "axis", "axes")}`);
      for (const [at, wanted] of inner.entries()) {
        const axis = actual.length - inner.length + at;
        const found = actual[axis];
        if (found === null || wanted === null || wanted === ".") continue;
        if (typeof wanted !== "string" || /^\d+$/.test(wanted)) {
          const fixed = wanted instanceof Tensor ? knownNumber(wanted) : Number(wanted);
          if ((fixed ?? found) !== found) throw fail(`the size ${fixed} along axis ${axis}`, axis);
          continue;
        }
        const first = named.get(wanted) ?? { size: found, item };
        named.set(wanted, first);
        if (first.size !== found)
          throw fail(`${quote(wanted)} along axis ${axis}, which is ${first.size} in tensor ${first.item}`, axis);
      }
    }
  },
);
