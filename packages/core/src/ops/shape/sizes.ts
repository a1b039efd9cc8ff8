// Shapes inside composed ops, where a trace may know only part of one.
import type { DType } from "../../dtypes/dtype.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { Placeholder } from "../../values/value.ts";
import { shape } from "./shape.ts";

/** The size of one axis: a number where it is known, and otherwise a symbolic scalar. */
export function sizeAlong(tensor: Tensor, axis: number): number | Tensor {
  return tensor.shape.get(axis) ?? shape(tensor).get(axis);
}

/** Expects a known rank. */
export function sizesOf(tensor: Tensor): (number | Tensor)[] {
  return tensor.shape.asList().map((_, axis) => sizeAlong(tensor, axis));
}

export const isSymbolic = (...values: readonly ({ placeholder: unknown } | null)[]): boolean =>
  values.some((value) => value !== null && value.placeholder !== null);

/** What a composed op gives a trace that knows too little to run its parts. Each replay runs them on real values. */
export function pending(dims: readonly Dim[] | null, dtype: DType): Tensor {
  return denseSpec(dims, dtype).symbolic(new Placeholder(null, "pending"));
}
