import * as v from "valibot";
import { count, label, list, rangeSchema, text } from "../shared/view/fields.ts";
import { LIMITS } from "../shared/view/limits.ts";

export const FINDING_LIMITS = { findings: 12, rows: 4, cells: 16, levels: 256 } as const;

const cells = list(v.object({ text: label, mark: v.optional(v.picklist(["odd", "padding"])) }), FINDING_LIMITS.cells);

const rowSchema = v.variant("kind", [
  v.object({ kind: v.literal("cells"), label: text(), cells, more: v.optional(v.boolean()) }),
  v.object({ kind: v.literal("stages"), label: text(), cells }),
  v.object({
    kind: v.literal("bar"),
    label: text(),
    share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    text: text(),
  }),
  v.object({ kind: v.literal("classes"), label: text(), levels: list(count, FINDING_LIMITS.levels) }),
]);

const cellId = text(LIMITS.expression);

const findingSchema = v.object({
  code: label,
  /** Its position in the whole pipeline, inputs first. */
  stage: count,
  stageName: label,
  title: text(),
  message: text(LIMITS.message),
  advice: text(LIMITS.message),
  partial: v.optional(text()),
  evidence: list(rowSchema, FINDING_LIMITS.rows),
  /** Where a notebook has the call at fault. */
  place: v.optional(v.object({ cellId, range: rangeSchema })),
  /** An edit of a cell. Pictures know nothing of edits, so the page that offers it checks its form. */
  remedy: v.optional(v.object({ cellId, fix: v.unknown() })),
});

export const findingsSchema = v.optional(list(findingSchema, FINDING_LIMITS.findings));

export type FindingView = v.InferOutput<typeof findingSchema>;
export type EvidenceView = v.InferOutput<typeof rowSchema>;
