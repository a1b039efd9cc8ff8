import { Tensor, Variable } from "@rowsplit/core";
import type { Describer } from "../shared/describe/describer.ts";
import { typeName } from "../shared/describe/format.ts";
import { describeGrid, tensorSource } from "../shared/describe/grid.ts";
import { foreignOf } from "../shared/describe/language.ts";
import { summaryOf } from "../shared/describe/summary.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import type { TensorView } from "./schema.ts";

export function describeTensor(given: unknown, { focus }: BaseRequest): TensorView | undefined {
  // A numpy array brings a tensor of its values, and keeps its own name.
  const value = given instanceof Variable ? given.state : (foreignOf(given)?.value ?? given);
  if (!(value instanceof Tensor)) return undefined;
  const grid = describeGrid(tensorSource(value), { focus });
  return { kind: "tensor", summary: { ...summaryOf(value), type: typeName(given) }, size: value.storage.length, grid };
}

export default { describe: describeTensor } satisfies Describer<TensorView>;
