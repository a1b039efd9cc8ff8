import { Tensor } from "@rowsplit/core";
import type { Describer } from "../shared/describe/describer.ts";
import { describeGrid, tensorSource } from "../shared/describe/grid.ts";
import { summaryAs, tensorOf } from "../shared/describe/tensor-of.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import { describeStatistics, isLarge } from "../statistics/describe.ts";
import type { TensorView } from "./schema.ts";

function describeTensor(given: unknown, { focus }: BaseRequest): TensorView | undefined {
  const value = tensorOf(given);
  if (!(value instanceof Tensor)) return undefined;
  return {
    kind: "tensor",
    summary: summaryAs(given, value),
    size: value.storage.length,
    grid: describeGrid(tensorSource(value), { focus }),
    statistics: isLarge(value) ? describeStatistics(value) : undefined,
  };
}

export default { describe: describeTensor } satisfies Describer<TensorView>;
