// The data that a layer learns from.
import { Dataset } from "../datasets/dataset.ts";
import { isEndless } from "../datasets/stage.ts";
import { InvalidArgumentError, unsupported, ValueError } from "../errors/errors.ts";
import { kindOf } from "../errors/words.ts";
import { currentAdapter } from "../nest/adapter.ts";
import * as p from "../ops/params.ts";
import { isTracing } from "../values/dispatch.ts";
import type { AnyTensorLike } from "../values/literal.ts";

export type AdaptData = AnyTensorLike | Iterable<unknown>;

export const steps = p.optional(p.int);

/** Whether the data comes in pieces, as a dataset's or a generator's does. */
export function isStream(data: unknown): data is Iterable<unknown> {
  return (
    data instanceof Dataset || data instanceof Set || typeof (data as Iterator<unknown> | null)?.next === "function"
  );
}

/** The elements of a stream, or else the data as one piece. `steps` counts only a dataset's. */
export function piecesOf(data: unknown, steps: number | null): Iterable<unknown> {
  if (isTracing())
    throw unsupported("adapt", "`adapt` inside a traced function", "Adapt the layer first, then use it there.");
  if (!(data instanceof Dataset)) return isStream(data) ? data : [data];
  if (steps !== null) return data.take(steps);
  if (!isEndless(data.stage)) return data;
  throw new ValueError("This dataset never ends, so `adapt` would never return.", {
    code: "endless-dataset",
    path: ["data"],
    fix: "Adapt on the dataset before its `repeat`, or on a part that `take` gives.",
  });
}

/** Refuses an element with several parts, since a layer learns from one feature. */
export function oneFeature(piece: unknown): unknown {
  const branch = currentAdapter().open(piece);
  if (branch === null || branch.kind === "list") return piece;
  const dtypes = new Set(branch.children.map((child) => (child as { dtype?: unknown } | null)?.dtype));
  if (branch.kind !== "dict" && dtypes.size === 1) return piece;
  const kind = branch.kind === "dict" ? kindOf(piece) : `a tuple of ${branch.children.length}`;
  throw new (branch.kind === "dict" ? ValueError : InvalidArgumentError)(
    `\`adapt\` learns from one feature, but it got ${kind}.`,
    {
      code: "adapt-on-structure",
      path: ["data"],
      fix: "Keep only that feature first, with a `map` that drops the labels and the other columns.",
    },
  );
}
