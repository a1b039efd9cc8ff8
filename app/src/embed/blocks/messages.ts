// What a block's frame and the runner's frame say to each other. The host page hands out their ports, and could keep
// either end for itself, so each side checks all that it hears.
import { reportSchema } from "@rowsplit/notebook";
import type { ViewRequest } from "@rowsplit/pictures/views";
import * as v from "valibot";
import { QUESTION_NAMES } from "../../sandbox/questions.ts";

/** The runner only passes these on to the sandbox. */
const requestsSchema = v.custom<ReadonlyMap<string, ViewRequest>>((requests) => requests instanceof Map);

export const fromBlockSchema = v.variant("kind", [
  v.object({
    kind: v.literal("run"),
    cells: v.pipe(
      v.array(v.object({ id: v.string(), source: v.string(), requests: v.optional(requestsSchema) })),
      v.nonEmpty(),
    ),
  }),
  v.object({ kind: v.picklist(["stop", "reset"]) }),
  v.object({
    kind: v.literal("ask"),
    serial: v.number(),
    name: v.picklist(QUESTION_NAMES),
    args: v.array(v.unknown()),
  }),
]);

export const toBlockSchema = v.variant("kind", [
  v.object({
    kind: v.literal("result"),
    /** Which of the block's `run` messages this answers, counted from 1. */
    run: v.number(),
    index: v.number(),
    /** Left out for a block above, which has a frame of its own to show it. */
    result: reportSchema.entries.result,
    isSameRun: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal("idle"), run: v.number(), outcome: v.picklist(["finished", "stopped", "failed"]) }),
  v.object({ kind: v.literal("answer"), serial: v.number(), answer: v.optional(v.unknown()) }),
  v.object({ kind: v.literal("python"), phase: v.picklist(["idle", "loading", "failed"]), downloaded: v.number() }),
]);

export type FromBlock = v.InferOutput<typeof fromBlockSchema>;
export type ToBlock = v.InferOutput<typeof toBlockSchema>;
