// Ops that combine a sparse tensor's stored values along some axes. They never make the dense tensor.
import { FLOAT_DTYPES, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { allocateInts } from "../../kernels/buffers/storage.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { SparseTensor } from "../../values/sparse-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { gather } from "../array/gather.ts";
import { requireDtype, resolveAxis } from "../checks.ts";
import { divide, subtract } from "../math/binary.ts";
import { reducedSpec } from "../math/reduction.ts";
import { type UnsortedSegmentOp, unsortedSegmentMax, unsortedSegmentSum } from "../math/segment.ts";
import { exp } from "../math/unary.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { size } from "../shape/shape.ts";
import { toDense } from "./dense.ts";
import { assemble, openSpec, requireSparseRank } from "./entries.ts";
import { SparseIndices } from "./indices.ts";

type Axes = number | readonly number[] | null;

/** The cells that a reduction stores, as a sparse tensor of zeros, and which of them each entry goes to. */
const groups: (spInput: SparseTensor, axis: Axes, keepdims: boolean) => [SparseTensor, Tensor] = defineOp({
  name: "sparse.groups",
  python: [],
  params: { spInput: p.sparse, axis: p.optional(p.axes), keepdims: p.flag },
  spec: () => [openSpec(null, "int32"), denseSpec([null], "int32")],
  run({ spInput, axis, keepdims }) {
    const indices = new SparseIndices(spInput, "spInput");
    const all = [...indices.dims.keys()];
    const reduced = axis?.map((at) => resolveAxis(at, all.length, InvalidArgumentError)) ?? all;
    const kept = all.filter((at) => !reduced.includes(at));
    indices.requireInBounds(kept);
    const [ids, firsts] = [allocateInts(indices.count), [] as number[]];
    for (const entry of indices.sorted(kept)) {
      const last = firsts.at(-1);
      if (last === undefined || kept.some((at) => indices.at(entry, at) !== indices.at(last, at))) firsts.push(entry);
      ids[entry] = firsts.length - 1;
    }
    const axes = keepdims ? all : kept;
    const dims = axes.map((at) => (reduced.includes(at) ? 1 : indices.dims[at]));
    const cells = assemble(dims, "int32", allocateInts(firsts.length), (group, at) =>
      reduced.includes(axes[at]) ? 0 : indices.at(firsts[group], axes[at]),
    );
    return [cells, intTensor(ids, "int32")];
  },
  origin: fresh,
});

interface SparseReduction {
  (spInput: SparseTensor, options: { axis?: Axes; keepdims?: boolean; outputIsSparse: true }): SparseTensor;
  (spInput: SparseTensor, options?: { axis?: Axes; keepdims?: boolean; outputIsSparse?: false }): Tensor;
}

function defineReduction(name: string, combine: UnsortedSegmentOp): SparseReduction {
  return defineComposite({
    name,
    params: { spInput: p.sparse },
    options: { axis: p.optional(p.axes), keepdims: p.flag, outputIsSparse: p.flag },
    run({ spInput, axis, keepdims, outputIsSparse }) {
      const { values } = spInput;
      requireDtype({ param: "spInput", value: values }, NUMBER_DTYPES);
      if (isSymbolic(spInput) && !outputIsSparse) {
        const whole = spInput.shape.isFullyDefined() ? pending(spInput.shape.dims, values.dtype) : null;
        return pending(whole && reducedSpec(whole, axis && [...new Set(axis)], keepdims).shape.dims, values.dtype);
      }
      if (spInput.shape.rank !== null)
        for (const at of axis ?? []) resolveAxis(at, spInput.shape.rank, InvalidArgumentError);
      const [cells, ids] = groups(spInput, axis, keepdims);
      const reduced = cells.withValues(combine(values, ids, size(cells.values)));
      return outputIsSparse ? reduced : toDense(reduced);
    },
  });
}

/**
 * Adds up the stored values along `axis`, or along all axes.
 * @example tf.sparse.reduceSum(tf.sparse.fromDense([[1, 0, 2], [0, 0, 0]]), { axis: 1 }) // [3, 0]
 */
export const reduceSum: SparseReduction = defineReduction("sparse.reduceSum", unsortedSegmentSum);
/** The largest stored value along `axis`. The missing cells do not count, and a row with no entry gives 0. */
export const reduceMax: SparseReduction = defineReduction("sparse.reduceMax", unsortedSegmentMax);

/** The softmax of the stored values along the last axis. The missing cells do not count. */
export const softmax: (spInput: SparseTensor) => SparseTensor = defineComposite({
  name: "sparse.softmax",
  params: { spInput: p.sparse },
  run({ spInput }) {
    requireDtype({ param: "spInput", value: spInput.values }, FLOAT_DTYPES);
    if (!isSymbolic(spInput)) requireSparseRank(spInput, "spInput", 2, Number.POSITIVE_INFINITY, InvalidArgumentError);
    const [cells, ids] = groups(spInput, -1, false);
    const ofItsRow = (combine: UnsortedSegmentOp, values: Tensor) =>
      gather(combine(values, ids, size(cells.values)), ids);
    const powers = exp(subtract(spInput.values, ofItsRow(unsortedSegmentMax, spInput.values)));
    return spInput.withValues(divide(powers, ofItsRow(unsortedSegmentSum, powers)));
  },
});
