import { Tensor, Variable } from "@rowsplit/core";
import { typeName } from "../format.ts";
import { describeGrid, tensorSource } from "../grid.ts";
import { foreignOf } from "../language.ts";
import type { TensorView, ViewRequest } from "../schema.ts";
import { summaryOf } from "./summary.ts";

export function describeTensor(given: unknown, { focus }: ViewRequest): TensorView | undefined {
  // A numpy array brings a tensor of its values, and keeps its own name.
  const value = given instanceof Variable ? given.state : (foreignOf(given)?.value ?? given);
  if (!(value instanceof Tensor)) return undefined;
  const grid = describeGrid(tensorSource(value), { focus });
  return { kind: "tensor", summary: { ...summaryOf(value), type: typeName(given) }, size: value.storage.length, grid };
}
