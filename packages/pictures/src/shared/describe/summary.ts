import { RowPartitionSpec, TensorShape, TypeSpec, Value } from "@rowsplit/core/internal";
import type { Summary } from "../view/fields.ts";
import { typeName } from "./format.ts";

export function summaryOf(value: Value | TypeSpec): Summary {
  const spec = value instanceof Value ? value.spec : value;
  const type = typeName(value);
  if (spec instanceof RowPartitionSpec) return { type, dtype: spec.dtype, dims: [spec.nrows, spec.uniformRowLength] };
  const dims = "shape" in spec && spec.shape instanceof TensorShape ? spec.shape.dims : null;
  return { type, dtype: "dtype" in spec ? String(spec.dtype) : "", dims: dims && [...dims] };
}

export function hasSummary(value: unknown): value is Value | TypeSpec {
  return value instanceof Value || value instanceof TypeSpec;
}
