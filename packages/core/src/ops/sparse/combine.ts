// Cell by cell arithmetic on sparse tensors.
import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { zeroStorage } from "../../kernels/buffers/storage.ts";
import { defineComposite } from "../../values/compose.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import { asUser } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { mapValues as mapTensors, valuesIn } from "../../values/walk.ts";
import { tensorScatterNdAdd } from "../array/scatter.ts";
import { badArgument } from "../bad-argument.ts";
import { type Operand, requireDtype, requireSameDtype } from "../checks.ts";
import { onesLike } from "../create/fill.ts";
import * as binary from "../math/binary.ts";
import { abs } from "../math/unary.ts";
import { moved, unfollowed } from "../origins.ts";
import * as p from "../params.ts";
import { assemble, pendingSparse } from "./entries.ts";
import { SparseIndices } from "./indices.ts";
import { retain } from "./select.ts";

type Side = Operand<SparseTensor | Tensor>;

function checkSides(left: Side, right: Side): void {
  requireSameDtype([left, right]);
  const [a, b] = [left.value, right.value];
  requireDtype(left, NUMBER_DTYPES);
  if (a.shape.isCompatibleWith(b.shape)) return;
  const [expected, actual] = [shapeText(a.shape.dims), shapeText(b.shape.dims)];
  throw new InvalidArgumentError(
    `The shapes ${expected} and ${actual} differ, and sparse tensors do not broadcast.`,
    { code: "sizes-differ", expected, actual, fix: "Give both one shape, for example with `tf.sparse.resetShape`." },
    { marks: [{ param: left.param }, { param: right.param }] },
  );
}

/** Both tensors on the indices that either stores, with zeros where one stored nothing. */
const aligned: (a: SparseTensor, b: SparseTensor) => [SparseTensor, SparseTensor] = defineOp({
  name: "sparse.aligned",
  python: [],
  params: { a: p.sparse, b: p.sparse },
  spec: ({ a, b }) => [a, b].map(({ dtype }) => new SparseTensorSpec({ shape: a.shape, dtype })),
  run({ a, b }) {
    const [left, right] = [new SparseIndices(a, "a"), new SparseIndices(b, "b")];
    // Each side's count stands for its zero.
    const picks: [number[], number[]] = [[], []];
    for (let i = 0, j = 0; i < left.count || j < right.count; ) {
      const order = i === left.count ? 1 : j === right.count ? -1 : left.compare(i, j, right);
      picks[0].push(order <= 0 ? i++ : left.count);
      picks[1].push(order >= 0 ? j++ : right.count);
    }
    const indexAt = (at: number, axis: number): number =>
      picks[0][at] < left.count ? left.at(picks[0][at], axis) : right.at(picks[1][at], axis);
    return [a, b].map(({ contents, dtype }, side) => {
      const padded = joinStorage([contents.values.storage, zeroStorage(dtype, 1)]);
      return assemble(left.dims, dtype, takeRuns(padded, eachOf(Int32Array.from(picks[side]))), indexAt);
    });
  },
  origin: moved("a", "b"),
});

function combined(a: SparseTensor, b: SparseTensor, combine: typeof binary.add): SparseTensor {
  const [left, right] = aligned(a, b);
  return left.withValues(combine(left.values, right.values));
}

function defineExtreme(name: string, combine: typeof binary.add): Callable {
  return defineComposite({
    name,
    params: { spA: p.sparse, spB: p.sparse },
    run({ spA, spB }) {
      checkSides({ param: "spA", value: spA }, { param: "spB", value: spB });
      return combined(spA, spB, combine);
    },
  });
}

/** The larger value in each cell that either stores. A cell that is not stored counts as 0. */
export const maximum: (spA: SparseTensor, spB: SparseTensor) => SparseTensor = defineExtreme(
  "sparse.maximum",
  binary.maximum,
);
/** The smaller value in each cell that either stores. A cell that is not stored counts as 0. */
export const minimum: (spA: SparseTensor, spB: SparseTensor) => SparseTensor = defineExtreme(
  "sparse.minimum",
  binary.minimum,
);

/** A sparse tensor, or a dense one that takes the dtype of the argument `other`. */
export function sparseOrDense(other: string): Param<SparseTensor | Tensor> {
  return {
    convert: (value, name, written) =>
      value instanceof SparseTensor ? value : p.filler(other).convert(value, name, written),
  };
}

/**
 * The sum, which is dense if either side is. Where both store a cell, a sum smaller than `threshold` is dropped.
 * @example tf.sparse.add(tf.sparse.fromDense([1, 0, 2]), tf.sparse.fromDense([0, 0, 5]))
 */
export const add: {
  (a: SparseTensor, b: SparseTensor, options?: { threshold?: number }): SparseTensor;
  (a: SparseTensor | TensorLike, b: SparseTensor | TensorLike): Tensor;
} = defineComposite({
  name: "sparse.add",
  pythonParams: "...",
  params: { a: sparseOrDense("b"), b: sparseOrDense("a") },
  options: { threshold: p.withDefault(p.number, 0) },
  run({ a, b, threshold }) {
    const [sparse, other] = a instanceof SparseTensor ? [a, b] : [b, a];
    if (!(sparse instanceof SparseTensor))
      throw p.wrongKind("a", "a `SparseTensor`, unless `b` is one", a, "Add dense tensors with `tf.add`.");
    checkSides({ param: "a", value: a }, { param: "b", value: b });
    if (!(other instanceof SparseTensor)) return tensorScatterNdAdd(other, sparse.indices, sparse.values);
    const sum = combined(sparse, other, binary.add);
    if (!sum.shape.isFullyDefined()) return pendingSparse(sum.shape.rank, sum.dtype);
    if (threshold === 0) return sum;
    const [left, right] = [sparse, other].map((side) => side.withValues(onesLike(side.values)));
    const alone = binary.equal(combined(left, right, binary.add).values, 1);
    return retain(sum, binary.logicalOr(alone, binary.greaterEqual(abs(sum.values), threshold)));
  },
});

/** The first tensor, once it is certain that all store the same cells. An op, so that a trace checks this too. */
const sharedIndices: (args: readonly SparseTensor[]) => SparseTensor = defineOp({
  name: "sparse.mapValues.sharedIndices",
  python: [],
  params: { args: p.listOf(p.sparse) },
  spec: ({ args }) => args[0].spec,
  run({ args }) {
    const [first, ...others] = args.map((value) => new SparseIndices(value, "args"));
    const differs = (other: SparseIndices): boolean =>
      String(other.dims) !== String(first.dims) ||
      other.count !== first.count ||
      other.sorted([]).some((entry) => first.compare(entry, entry, other) !== 0);
    if (!others.some(differs)) return args[0];
    throw new InvalidArgumentError(
      "These sparse tensors do not store the same cells, so their values do not pair up.",
      {
        code: "sparse-indices-differ",
        fix: "To combine others, use `tf.sparse.add`, or make them dense first.",
      },
    );
  },
  origin: moved("args"),
});

type Stored<Args> = { [At in keyof Args]: Args[At] extends SparseTensor ? Tensor : Args[At] };

/**
 * Calls `op` on the stored values of the sparse arguments, and stores the result in the same cells.
 * @example tf.sparse.mapValues((values) => tf.add(values, 1), tf.sparse.fromDense([0, 7]))
 */
export const mapValues: <Args extends unknown[]>(
  op: (...args: Stored<Args>) => TensorLike,
  ...args: Args
) => SparseTensor = defineOp({
  name: "sparse.mapValues",
  pythonParams: "...",
  params: { op: p.callback, args: p.rest(p.anything) },
  spec: null,
  run({ op, args }) {
    const found = valuesIn(args).filter((value) => value instanceof SparseTensor);
    if (found.length === 0) {
      const fix = "Call the function itself on dense tensors.";
      throw badArgument("args", "None of the arguments is a `SparseTensor`.", { code: "no-values", fix }, ValueError);
    }
    const cells = found.length > 1 ? sharedIndices(found) : found[0];
    const stored = mapTensors(args, (value) => (value instanceof SparseTensor ? value.values : value));
    return cells.withValues(asUser(() => op(...stored)) as TensorLike);
  },
  origin: unfollowed,
});
