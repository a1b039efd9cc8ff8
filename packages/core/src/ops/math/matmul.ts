import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, unsupported, ValueError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { allocate, type NumberArray } from "../../kernels/buffers/storage.ts";
import { stridesOf } from "../../kernels/rows/strides.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import * as p from "../params.ts";

interface Factors {
  readonly a: Tensor;
  readonly b: Tensor;
  readonly transposeA: boolean;
  readonly transposeB: boolean;
  readonly adjointA: boolean;
  readonly adjointB: boolean;
}

export const MAX_PRODUCTS = 2 ** 30;

const matrix: Param<Tensor> = {
  convert(value, name, written) {
    const factor = p.operand("a", "b").convert(value, name, written);
    if (factor instanceof Tensor) return factor;
    throw unsupported("option", "`tf.matmul` of a ragged tensor", "Call it inside `tf.ragged.mapFlatValues`.");
  },
};

/** One number for each axis, with the axis that is summed over last. */
function innerLast<T>(perAxis: readonly T[], swap: boolean, rank: number, filler: T): T[] {
  const padded = [...new Array<T>(rank - perAxis.length).fill(filler), ...perAxis];
  return swap ? [...padded.slice(0, -2), padded[rank - 1], padded[rank - 2]] : padded;
}

/** Without complex numbers, the adjoint is the transpose. */
function flipsOf({ transposeA, transposeB, adjointA, adjointB }: Factors): [boolean, boolean] {
  if (!(transposeA && adjointA) && !(transposeB && adjointB)) return [transposeA || adjointA, transposeB || adjointB];
  throw new ValueError("One matrix is both transposed and made adjoint.", {
    code: "options-clash",
    fix: "Ask for one of them.",
  });
}

function productDims(factors: Factors): Dim[] | null {
  const [{ a, b }, [transposeA, transposeB]] = [factors, flipsOf(factors)];
  if (a.shape.dims === null || b.shape.dims === null) return null;
  const rank = Math.max(a.shape.dims.length, b.shape.dims.length);
  const [left, right] = [innerLast(a.shape.dims, transposeA, rank, 1), innerLast(b.shape.dims, !transposeB, rank, 1)];
  const axis = left.findIndex((size, at) => {
    const pair = [size, right[at]];
    return at !== rank - 2 && size !== right[at] && !pair.includes(null) && (at === rank - 1 || !pair.includes(1));
  });
  const batch = left.slice(0, -2).map((size, at) => (size === 1 || (right[at] ?? 1) !== 1 ? right[at] : size));
  if (axis === -1) return [...batch, left[rank - 2], right[rank - 2]];
  const [expected, actual] = [left[axis] as number, right[axis] as number];
  const [found, fix] =
    axis === rank - 1
      ? [`\`a\` has ${expected} columns and \`b\` has ${actual} rows`, "Make them equal, or transpose one."]
      : [`along axis ${axis}, the sizes are ${expected} and ${actual}`, "Make them equal, or one of them 1."];
  throw new InvalidArgumentError(
    `Cannot multiply matrices of the shapes ${shapeText(a.shape.dims)} and ${shapeText(b.shape.dims)}: ${found}.`,
    { code: "sizes-differ", expected, actual, fix },
    { marks: [{ param: "a" }, { param: "b" }] },
  );
}

/** Where in a factor the terms of each result cell start, and how far apart they are. `skip` is the other's axis. */
function termsOf({ dims }: Tensor, swap: boolean, result: readonly number[], skip: number) {
  const stretched = stridesOf(dims).map((stride, axis) => (dims[axis] === 1 ? 0 : stride));
  const [strides, outer] = [innerLast(stretched, swap, result.length, 0), stridesOf(result)];
  const along = strides.slice(0, -1).toSpliced(skip, 0, 0);
  return {
    count: dims.at(swap ? -2 : -1) as number,
    step: strides.at(-1) as number,
    start: (cell: number) =>
      along.reduce((sum, stride, axis) => sum + stride * (Math.floor(cell / outer[axis]) % result[axis]), 0),
  };
}

const bothTerms = (factors: Factors, dims: readonly number[]) => [
  termsOf(factors.a, flipsOf(factors)[0], dims, dims.length - 1),
  termsOf(factors.b, !flipsOf(factors)[1], dims, dims.length - 2),
];

/**
 * The matrix product over the last two axes. The axes before them are broadcast.
 * @example tf.matmul([[1, 2]], [[3], [4]]) // [[11]]
 */
export const matmul: (
  a: TensorLike,
  b: TensorLike,
  options?: { transposeA?: boolean; transposeB?: boolean; adjointA?: boolean; adjointB?: boolean },
) => Tensor = defineOp({
  name: "matmul",
  pythonParams: "... a_is_sparse=False b_is_sparse=False output_type grad_a=False grad_b=False name",
  python: ["matmul", "linalg.matmul"],
  params: { a: matrix, b: matrix },
  options: { transposeA: p.flag, transposeB: p.flag, adjointA: p.flag, adjointB: p.flag },
  spec(args) {
    const factors = operandsOf({ a: args.a, b: args.b });
    requireDtype(
      factors[0],
      NUMBER_DTYPES.filter((dtype) => dtype !== "uint64"),
    );
    for (const { value, param } of factors)
      requireRank(value, param, 2, Number.POSITIVE_INFINITY, InvalidArgumentError);
    return denseSpec(productDims(args), requireSameDtype(factors));
  },
  run(args, spec) {
    const [left, right] = bothTerms(args, spec.shape.dims as number[]);
    const cells = allocate(spec.dtype, spec.shape.numElements() as number) as NumberArray;
    checkSize(cells.length * left.count, "products", MAX_PRODUCTS);
    // For int64 these are bigints, which have the same operators.
    const [a, b] = [args.a.storage, args.b.storage] as NumberArray[];
    const wraps = spec.dtype.endsWith("int32");
    for (let cell = 0; cell < cells.length; cell++) {
      let sum = cells[cell];
      for (let k = 0, i = left.start(cell), j = right.start(cell); k < left.count; k++, i += left.step, j += right.step)
        sum = wraps ? (sum + Math.imul(a[i], b[j])) | 0 : sum + a[i] * b[j];
      cells[cell] = sum;
    }
    return new Tensor(spec, cells);
  },
  origin: {
    kind: "reduced",
    prepare(args, result) {
      const terms = bothTerms(args, (result as Tensor).dims);
      return (cell) =>
        terms.flatMap(({ count, start, step }, side) =>
          Array.from({ length: count }, (_, k) => ({ param: "ab"[side], cell: start(cell) + k * step })),
        );
    },
  },
});
