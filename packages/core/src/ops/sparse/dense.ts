import { InvalidArgumentError } from "../../errors/errors.ts";
import { eachOf, placeRuns, takeRuns } from "../../kernels/buffers/copy.ts";
import { type Storage, zeroStorage } from "../../kernels/buffers/storage.ts";
import type { Level } from "../../kernels/rows/level.ts";
import { nonzeroPositions } from "../../kernels/rows/mask.ts";
import { coordinatesOf } from "../../kernels/rows/padded.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { stridesOf } from "../../kernels/rows/strides.ts";
import { type AnyTensor, intTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { makeSparse, type SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { requireRank, requireSameDtype } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { SparseIndices } from "./indices.ts";

/** The sparse tensor that stores the values of `source` at these flat positions. */
export function sparseOf(source: AnyTensor, positions: Int32Array, values: Storage): SparseTensor {
  const { levels } = source.tree;
  const dims = levels.map((level: Level) => level.longest());
  return makeSparse(new SparseTensorSpec({ shape: dims, dtype: source.dtype }), {
    indices: intTensor(coordinatesOf(levels, positions), "int64", [positions.length, levels.length]),
    values: makeTensor(source.dtype, [positions.length], values),
    denseShape: intTensor(dims, "int64"),
  });
}

/**
 * The dense tensor that a sparse one stands for, with `defaultValue` (zero or the empty string) in the missing cells.
 * @example tf.sparse.toDense(new tf.SparseTensor([[1]], [7], [3])) // [0, 7, 0]
 */
export const toDense: (
  spInput: SparseTensor,
  options?: { defaultValue?: TensorLike; validateIndices?: boolean },
) => Tensor = defineOp({
  name: "sparse.toDense",
  params: { spInput: p.sparse },
  options: { defaultValue: p.optional(p.filler("spInput")), validateIndices: p.withDefault(p.bool, true) },
  spec({ spInput, defaultValue }) {
    if (defaultValue !== null) {
      requireSameDtype([
        { param: "spInput", value: spInput },
        { param: "defaultValue", value: defaultValue },
      ]);
      requireRank(defaultValue, "defaultValue", 0, 0, InvalidArgumentError);
    }
    return denseSpec(spInput.shape.dims, spInput.dtype);
  },
  run({ spInput, defaultValue, validateIndices }, spec) {
    const indices = new SparseIndices(spInput, "spInput");
    indices.requireInBounds();
    if (validateIndices) indices.requireOrdered();
    const [strides, entries] = [stridesOf(indices.dims), multiplesOf(1, indices.count)];
    const targets = entries.map((entry) =>
      strides.reduce((position, stride, axis) => position + stride * indices.at(entry, axis), 0),
    );
    const filler = defaultValue?.storage ?? zeroStorage(spec.dtype, 1);
    return new Tensor(
      spec,
      placeRuns(spInput.contents.values.storage, eachOf(entries), targets, filler, spec.shape.numElements() as number),
    );
  },
  origin: moved("spInput", "defaultValue"),
});

/**
 * A sparse tensor that stores the cells which are not zero, `false` or the empty string.
 * @example tf.sparse.fromDense([[0, 7], [8, 0]])
 */
export const fromDense: (tensor: TensorLike) => SparseTensor = defineOp({
  name: "sparse.fromDense",
  params: { tensor: p.dense },
  spec: ({ tensor }) => new SparseTensorSpec({ shape: tensor.shape, dtype: tensor.dtype }),
  run({ tensor }) {
    const positions = nonzeroPositions(tensor.storage);
    return sparseOf(tensor, positions, takeRuns(tensor.storage, eachOf(positions)));
  },
  origin: {
    kind: "moved",
    prepare({ tensor }) {
      const positions = nonzeroPositions(tensor.storage);
      return (cell) => [{ param: "tensor", cell: positions[cell] }];
    },
  },
});

/** The same sparse tensor, with its entries sorted into row-major order. */
export const reorder: (spInput: SparseTensor) => SparseTensor = defineOp({
  name: "sparse.reorder",
  params: { spInput: p.sparse },
  spec: ({ spInput }) => spInput.spec,
  run({ spInput }, spec) {
    const sorter = new SparseIndices(spInput, "spInput");
    const order = sorter.sorted();
    const { indices, values, denseShape } = spInput.contents;
    const rows = {
      starts: order.map((entry) => entry * sorter.dims.length),
      ends: order.map((entry) => (entry + 1) * sorter.dims.length),
    };
    return makeSparse(spec, {
      indices: new Tensor(indices.spec, takeRuns(indices.storage, rows)),
      values: new Tensor(values.spec, takeRuns(values.storage, eachOf(order))),
      denseShape,
    });
  },
  origin: moved("spInput"),
});
