import * as v from "valibot";
import { count, summarySchema } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { statisticsSchema } from "../statistics/schema.ts";

export const tensorSchema = v.object({
  kind: v.literal("tensor"),
  summary: summarySchema,
  size: count,
  grid: gridSchema,
  statistics: v.optional(statisticsSchema),
});

export type TensorView = v.InferOutput<typeof tensorSchema>;
