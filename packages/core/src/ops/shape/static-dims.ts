import type { Dim } from "../../values/tensor-shape.ts";

/**
 * `dims` with the partitions from axis `from` on made ragged. Most of TensorFlow's ragged ops rebuild their result
 * from row splits, and so forget that a partition was uniform.
 */
export function raggedDims(dims: readonly Dim[], raggedRank: number, from = 1): Dim[] {
  return dims.map((size, axis) => (axis >= Math.max(from, 1) && axis <= raggedRank ? null : size));
}
