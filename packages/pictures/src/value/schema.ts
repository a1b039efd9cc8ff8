import * as v from "valibot";
import { label, text } from "../shared/view/fields.ts";
import { LIMITS } from "../shared/view/limits.ts";

export const valueSchema = v.object({
  kind: v.literal("value"),
  type: label,
  text: text(),
  /** What was thrown while the value's own picture was made. */
  fault: v.optional(text(LIMITS.message)),
});

export type ValueView = v.InferOutput<typeof valueSchema>;
