// The inverse of `gatherNd`: sends each update to the item that its index names.

import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, NotFoundError } from "../../errors/errors.ts";
import { count, listText } from "../../errors/words.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocateInts, type NumberArray, numbersOf, type Storage, zeroStorage } from "../../kernels/buffers/storage.ts";
import { oneByOne } from "../../kernels/math/groups.ts";
import { denseLevels } from "../../kernels/rows/level.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { stridesOf } from "../../kernels/rows/strides.ts";
import { joinGroups } from "../../kernels/strings/join.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Origin } from "../../values/op.ts";
import { denseSpec, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { type Dim, productOf, shapeText } from "../../values/tensor-shape.ts";
import { knownCounts, operandsOf, refuseBoxes, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

export type ScatterOp = (tensor: TensorLike, indices: TensorLike, updates: TensorLike) => Tensor;
/** It also meets two bigints, for int64. */
type Combine = (old: number, update: number) => number;

function scatteredSpec(dims: readonly Dim[] | null, indices: Tensor, updates: Tensor): TensorSpec {
  requireRank(indices, "indices", 2, Number.POSITIVE_INFINITY, InvalidArgumentError);
  const depth = indices.shape.get(-1);
  if (dims !== null && depth !== null) {
    const expected = [...indices.shape.asList().slice(0, -1), ...dims.slice(depth)];
    if (depth > dims.length || !updates.shape.isCompatibleWith(expected)) {
      throw new InvalidArgumentError(
        `Indices that reach ${count(depth, "axis", "axes")} into the shape ${shapeText(dims)} cannot place \`updates\` of shape ${shapeText(updates.shape.dims)}.`,
        {
          code: "updates-mismatch",
          path: ["updates"],
          fix: depth > dims.length ? "Shorten each index." : `Give \`updates\` the shape ${shapeText(expected)}.`,
        },
        { marks: [{ param: "indices" }, { param: "updates" }] },
      );
    }
  }
  return denseSpec(dims, updates.dtype);
}

/** The cell of the result that each cell of the updates goes to. */
function targetsOf(dims: readonly number[], indices: Tensor, updates: Tensor): Int32Array {
  const [numbers, strides, depth] = [numbersOf(indices.storage), stridesOf(dims), indices.dims.at(-1) as number];
  const width = productOf(dims.slice(depth));
  if (width === 0 && numbers.length > 0) {
    throw new InvalidArgumentError(
      `The shape ${shapeText(dims)} holds no values, and TensorFlow scatters nothing into such a tensor.`,
      { code: "scatter-into-empty", path: ["indices"], fix: "Skip this call when it is empty." },
      { marks: [{ param: "indices" }] },
    );
  }
  const targets = allocateInts(updates.storage.length);
  for (let row = 0; row * width < targets.length; row++) {
    let [axis, start] = [0, 0];
    for (let at = numbers[row * depth]; axis < depth && at >= 0 && at < dims[axis]; at = numbers[row * depth + ++axis])
      start += at * strides[axis];
    for (let cell = 0; cell < width; cell++) targets[row * width + cell] = start + cell;
    if (axis === depth) continue;
    const index = numbers.subarray(row * depth, (row + 1) * depth);
    throw new InvalidArgumentError(
      `Index ${row} is \`${listText(index)}\`, which lies outside the shape ${shapeText(dims)} along axis ${axis}.`,
      { code: "index-out-of-range", path: ["indices"], axis, row, fix: "Correct the index, or enlarge the shape." },
      { marks: [{ param: "indices" }] },
    );
  }
  return targets;
}

function combined(start: Storage, spec: TensorSpec, indices: Tensor, updates: Tensor, combine: Combine): Tensor {
  const [cells, values] = [(start as NumberArray).slice(), updates.storage as NumberArray];
  targetsOf(spec.shape.dims as number[], indices, updates).forEach((target, cell) => {
    cells[target] = combine(cells[target], values[cell]);
  });
  return new Tensor(spec, cells);
}

function updatesOf(result: unknown, indices: Tensor, updates: Tensor): (target: number) => Origin[] {
  const targets = targetsOf((result as Tensor).dims, indices, updates);
  return (target) =>
    [...targets.keys()].flatMap((cell) => (targets[cell] === target ? { param: "updates", cell } : []));
}

const params = { tensor: p.dense, indices: p.ints, updates: p.filler("tensor") };

function updatedSpec({ tensor, indices, updates }: Record<keyof typeof params, Tensor>): TensorSpec {
  requireSameDtype(operandsOf({ tensor, updates }));
  refuseBoxes({ param: "tensor", value: tensor }, NotFoundError);
  return scatteredSpec(tensor.shape.dims, indices, updates);
}

function defineScatter(name: string, combine: Combine, symbol?: string): ScatterOp {
  return defineOp({
    name: `tensorScatterNd${name}`,
    pythonParams: "... bad_indices_policy='' name",
    params,
    spec(args) {
      requireDtype({ param: "tensor", value: args.tensor }, NUMBER_DTYPES);
      return updatedSpec(args);
    },
    run: ({ tensor, indices, updates }, spec) => combined(tensor.storage, spec, indices, updates, combine),
    origin: {
      kind: "reduced",
      symbol,
      prepare({ indices, updates }, result) {
        const sentTo = updatesOf(result, indices, updates);
        return (cell) => [{ param: "tensor", cell }, ...sentTo(cell)];
      },
    },
  });
}

const sum: Combine = (old, update) => old + update;

/**
 * A tensor of zeros, with each update added at its index.
 * @example tf.scatterNd([[1], [3]], [7, 8], [4]) // [0, 7, 0, 8]
 */
export const scatterNd: (indices: TensorLike, updates: TensorLike, shape: TensorLike) => Tensor = defineOp({
  name: "scatterNd",
  pythonParams: "... bad_indices_policy='' name",
  params: { indices: p.ints, updates: p.dense, shape: p.ints },
  spec({ indices, updates, shape }) {
    requireDtype({ param: "updates", value: updates }, ["bool", ...NUMBER_DTYPES, "string"]);
    requireRank(shape, "shape", 1, 1, InvalidArgumentError);
    return scatteredSpec(knownCounts(shape, "shape"), indices, updates);
  },
  run({ indices, updates }, spec) {
    const [dims, size] = [spec.shape.dims as number[], spec.shape.numElements() as number];
    if (!(updates.storage instanceof ByteStrings))
      return combined(zeroStorage(spec.dtype, size), spec, indices, updates, spec.dtype === "bool" ? Math.max : sum);
    const grouping = { levels: denseLevels(dims), targets: oneByOne(targetsOf(dims, indices, updates)) };
    return new Tensor(spec, joinGroups(updates.storage, grouping, new Uint8Array(0), false));
  },
  origin: {
    kind: "reduced",
    symbol: "+",
    prepare: ({ indices, updates }, result) => updatesOf(result, indices, updates),
  },
});

/**
 * A copy of `tensor`, with the item at each index replaced by its update.
 * @example tf.tensorScatterNdUpdate([1, 2, 3], [[0]], [9]) // [9, 2, 3]
 */
export const tensorScatterNdUpdate: ScatterOp = defineOp({
  name: "tensorScatterNdUpdate",
  params,
  spec: updatedSpec,
  run({ tensor, indices, updates }, spec) {
    const sources = multiplesOf(1, tensor.storage.length);
    targetsOf(tensor.dims, indices, updates).forEach((target, cell) => {
      sources[target] = sources.length + cell;
    });
    return new Tensor(spec, takeRuns(joinStorage([tensor.storage, updates.storage]), eachOf(sources)));
  },
  origin: moved("tensor", "updates"),
});

/** A copy of `tensor`, with each update added at its index. */
export const tensorScatterNdAdd: ScatterOp = defineScatter("Add", sum, "+");
/** A copy of `tensor`, with each update subtracted at its index. */
export const tensorScatterNdSub: ScatterOp = defineScatter("Sub", (old, update) => old - update, "−");
/** A copy of `tensor`, raised to each update at its index. */
// biome-ignore lint/complexity/useMathMinMax: Math.max takes no bigints.
export const tensorScatterNdMax: ScatterOp = defineScatter("Max", (old, update) => (update > old ? update : old));
/** A copy of `tensor`, lowered to each update at its index. */
// biome-ignore lint/complexity/useMathMinMax: Math.min takes no bigints.
export const tensorScatterNdMin: ScatterOp = defineScatter("Min", (old, update) => (update < old ? update : old));
