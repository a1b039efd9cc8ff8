import * as v from "valibot";
import { depth, dims, label, list, summarySchema, text } from "../shared/view/fields.ts";
import { LIMITS } from "../shared/view/limits.ts";

const typeSpecSchema = v.object({
  kind: v.literal("spec"),
  summary: summarySchema,
  raggedRank: depth,
  /** Whether this is a value in a trace, of which only the spec is known. */
  symbolic: v.boolean(),
  facts: list(v.object({ name: label, text: text() }), 4),
  /** The tensors that a value of this spec is made of. */
  components: list(v.object({ name: label, axis: v.optional(depth), summary: summarySchema }), LIMITS.entries),
});

const shapeSchema = v.object({ kind: v.literal("shape"), dims });

export const specSchema = v.variant("kind", [typeSpecSchema, shapeSchema]);

export type SpecView = v.InferOutput<typeof typeSpecSchema>;
export type ShapeView = v.InferOutput<typeof shapeSchema>;
