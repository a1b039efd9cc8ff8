import { Tensor } from "@rowsplit/core";
import { describeGrid, tensorSource } from "../grid.ts";
import type { TensorView, ViewRequest } from "../schema.ts";
import { summaryOf } from "./summary.ts";

export function describeTensor(value: unknown, { focus }: ViewRequest): TensorView | undefined {
  if (!(value instanceof Tensor)) return undefined;
  const grid = describeGrid(tensorSource(value), { focus });
  return { kind: "tensor", summary: summaryOf(value), size: value.storage.length, grid };
}
