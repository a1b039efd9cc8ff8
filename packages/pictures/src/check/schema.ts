import * as v from "valibot";
import { operandSchema } from "../failure/schema.ts";
import { nestTreeSchema } from "../nest/schema.ts";
import { text } from "../shared/view/fields.ts";
import { LIMITS } from "../shared/view/limits.ts";

/** A side has a tree if it is a nest, and a leaf if it is a tensor or the difference lies inside one. */
const sideSchema = v.object({ tree: v.optional(nestTreeSchema), leaf: v.optional(operandSchema) });

export const checkSchema = v.object({
  kind: v.literal("check"),
  solved: v.boolean(),
  message: text(LIMITS.message),
  /** Left out while there is no answer. */
  yours: v.optional(sideSchema),
  /** Left out once the answer is the same. */
  goal: v.optional(sideSchema),
});

export type CheckView = v.InferOutput<typeof checkSchema>;
export type CheckSide = v.InferOutput<typeof sideSchema>;
