// For composed ops that cannot run their parts on symbolic values.
import type { DType } from "../dtypes/dtype.ts";
import { denseSpec, type Tensor } from "../values/tensor.ts";
import type { Dim } from "../values/tensor-shape.ts";
import { Placeholder } from "../values/value.ts";

export const isSymbolic = (...values: readonly ({ placeholder: unknown } | null)[]): boolean =>
  values.some((value) => value !== null && value.placeholder !== null);

/** What a composed op gives a trace that knows too little to run its parts. Each replay runs them on real values. */
export function pending(dims: readonly Dim[] | null, dtype: DType): Tensor {
  return denseSpec(dims, dtype).symbolic(new Placeholder(null, "pending"));
}
