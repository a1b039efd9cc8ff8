import * as v from "valibot";
import { label, list } from "./fields.ts";

export const choicesSchema = v.object({
  /** The ways in which the value can be drawn, where there are several. */
  choices: v.optional(v.object({ offered: list(label, 8), chosen: label })),
});

/** A view of any kind, to a picture that holds one without looking into it. */
export interface BaseView extends v.InferOutput<typeof choicesSchema> {
  readonly kind: string;
}
