import { list, text } from "@rowsplit/pictures/views";
import * as v from "valibot";
import { MAX_LINK_BYTES } from "../link/limits.ts";

export const MAX_ATTEMPTS = 8;

/** Two code cells that may fail as the user's pipeline did. Only running them tells whether they do. */
const reproductionSchema = v.object({
  /** Holds the elements. The pipeline's own constants are in `pipeline`. */
  data: text(MAX_LINK_BYTES),
  pipeline: text(MAX_LINK_BYTES),
  /** False where the failing code cannot be carried, so that the cells only show the elements. */
  canFail: v.boolean(),
});

/** The best first. */
export const reproductionsSchema = list(reproductionSchema, MAX_ATTEMPTS);
export type Reproduction = v.InferOutput<typeof reproductionSchema>;
