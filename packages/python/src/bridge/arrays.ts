// A numpy array converts as a literal does, so that it can take its neighbour's dtype.
import * as tf from "@rowsplit/core";
import { listsBackedBy, TypedNumber, unrecorded } from "@rowsplit/core/internal";
import { arrayLeaves } from "./foreign.ts";

export function typedFirst(row: unknown[], dtype: tf.DType): unknown[] {
  if (typeof row[0] === "number" || typeof row[0] === "bigint") row[0] = new TypedNumber(row[0], dtype);
  return row;
}

function nested(flat: unknown[], [size, ...inner]: number[]): unknown[] {
  if (inner.length === 0) return flat;
  const step = flat.length / size;
  return Array.from({ length: size }, (_, row) => nested(flat.slice(row * step, (row + 1) * step), inner));
}

function asLeaf(lists: unknown[]): unknown[] {
  arrayLeaves.add(lists);
  return lists;
}

export function stringArray(flat: unknown[], shape: number[]): unknown[] {
  return asLeaf(nested(flat, shape));
}

export function numberArray(tensor: tf.Tensor): unknown[] {
  return asLeaf(listsBackedBy(tensor));
}

const VECTORS = { int32: Int32Array, int64: BigInt64Array, float32: Float32Array, float64: Float64Array };

/** A typed array states its dtype even when it has no first item. */
export function emptyVector(dtype: tf.DType): unknown {
  const Vector = VECTORS[dtype as keyof typeof VECTORS];
  return Vector ? new Vector(0) : unrecorded(() => tf.constant([], { dtype }));
}
