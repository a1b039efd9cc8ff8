// Python calls each export of this file as `text.<name>`.
import type * as tf from "@rowsplit/core";
import type { DynamicShape, Value } from "@rowsplit/core/internal";

/** The name of the pipeline's last stage, and whether it was asked to run in parallel. */
export function lastStage({ stage }: tf.data.Dataset): [string, boolean] {
  return [stage.role === "held" ? "variant" : stage.name, Boolean(stage.call.args.numParallelCalls)];
}

export function sourceOf(symbolic: Value): string | number {
  return symbolic.placeholder?.source ?? "const";
}

/** A size for each uniform axis, and the row lengths for each ragged one. A trace knows only static sizes. */
export function lengths(shape: DynamicShape): readonly (tf.Dim | number[])[] {
  if (shape.placeholder !== null) return shape.spec.shape.dims ?? [];
  return shape.levels.map((level) => level.length ?? Array.from(level.lengths()));
}
