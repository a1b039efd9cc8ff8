import * as v from "valibot";
import { count, list, summarySchema, text } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";
import type { BaseRequest } from "../shared/view/request.ts";

const entrySchema = v.object({
  at: count,
  index: list(v.number(), LIMITS.rank),
  text: text(),
  fault: v.optional(v.picklist(["out-of-bounds", "out-of-order", "repeated"])),
});

export const sparseSchema = v.object({
  kind: v.literal("sparse"),
  summary: summarySchema,
  grid: gridSchema,
  stored: count,
  /** The entry that the list was moved to. */
  entry: v.optional(count),
  entries: list(entrySchema, LIMITS.entries),
  /** How many entries have each fault. */
  faults: v.object({ "out-of-bounds": count, "out-of-order": count, repeated: count }),
});

export interface SparseRequest extends BaseRequest {
  /** The stored entry that the list must hold. */
  readonly entry?: number;
}

export type SparseEntry = v.InferOutput<typeof entrySchema>;
export type SparseView = v.InferOutput<typeof sparseSchema>;
