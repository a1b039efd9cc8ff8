// Sums of products over axes that have names. Everything here expects real values.

import { multiplesOf } from "../../kernels/rows/splits.ts";
import { gridPositions, stridesOf } from "../../kernels/rows/strides.ts";
import { intTensor } from "../../values/any-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { gather } from "../array/gather.ts";
import { matmul } from "../math/matmul.ts";
import { reduceSum } from "../math/reduce.ts";
import { reshape } from "../shape/reshape.ts";

/** A tensor with a label for each axis. */
export interface Labelled {
  readonly tensor: Tensor;
  readonly labels: readonly string[];
}

type Sizes = ReadonlyMap<string, number>;
const dimsOf = (labels: readonly string[], sizes: Sizes): number[] => labels.map((label) => sizes.get(label) as number);

/** Gives the axes this order, and sums over the others. A repeated label takes the diagonal, and a size of 1 stretches. */
function arranged({ tensor, labels }: Labelled, wanted: readonly string[], sizes: Sizes): Tensor {
  const all = [...new Set([...wanted, ...labels])];
  const [strides, dims] = [stridesOf(tensor.dims), dimsOf(all, sizes)];
  if (String(all) === String(labels) && String(dims) === String(tensor.dims) && all.length === wanted.length)
    return tensor;
  const offsets = all.map((label, at) => {
    const stride = labels.reduce(
      (sum, own, axis) => sum + (own === label && tensor.dims[axis] > 1 ? strides[axis] : 0),
      0,
    );
    return multiplesOf(stride, dims[at]);
  });
  const moved = gather(reshape(tensor, [-1]), intTensor(gridPositions(offsets), "int32", dims));
  return all.length === wanted.length ? moved : reduceSum(moved, { axis: [...all.keys()].slice(wanted.length) });
}

/** The product of two tensors, summed over each label that is not `needed`. */
function paired(left: Labelled, right: Labelled, needed: readonly string[], sizes: Sizes): Labelled {
  const sorted = (own: Labelled, other: Labelled, shared: boolean, kept: boolean): string[] =>
    [...new Set(own.labels)].filter(
      (label) => other.labels.includes(label) === shared && needed.includes(label) === kept,
    );
  const [batch, summed] = [sorted(left, right, true, true), sorted(left, right, true, false)];
  const [rows, columns] = [sorted(left, right, false, true), sorted(right, left, false, true)];
  const matrices = (side: Labelled, ...groups: string[][]): Tensor =>
    reshape(
      arranged(side, groups.flat(), sizes),
      groups.map((group) => productOf(dimsOf(group, sizes))),
    );
  const labels = [...batch, ...rows, ...columns];
  const product = matmul(matrices(left, batch, rows, summed), matrices(right, batch, summed, columns));
  return { labels, tensor: reshape(product, dimsOf(labels, sizes)) };
}

/** Multiplies the factors from left to right, and sums over each label that `output` lacks as soon as it can. */
export function contract(factors: readonly Labelled[], output: readonly string[], sizes: Sizes): Tensor {
  const product = factors.reduce((left, right, at) =>
    paired(left, right, [...output, ...factors.slice(at + 1).flatMap(({ labels }) => labels)], sizes),
  );
  return arranged(product, output, sizes);
}
