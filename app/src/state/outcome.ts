import { type CellResult, type Failure, LAST_EXPRESSION, type Output, type SourceRange } from "@rowsplit/notebook";
import type { NotebookState, Outcome } from "./store.ts";

/**
 * Half-typed code keeps the pictures that it did not get to make, in their places, so typing does not blank them.
 * `hasSameValues` says that only the drawing can differ from the previous one, so what "Check all" found still holds.
 */
export function nextOutcome(
  previous: Outcome | undefined,
  source: string,
  result: CellResult,
  hasSameValues: boolean,
): Outcome {
  if (previous?.result === result && previous.source === source) return previous;
  const before = previous?.outputs ?? [];
  const outputs = result.outputs.map((output) => ({ ...output, stale: false }));
  for (const [index, output] of before.entries()) {
    const isMissed = result.failure
      ? !outputs.some(({ key }) => key === output.key)
      : result.unfinished.includes(output.key);
    // Names come and go while one is being typed. Keeping no more than there were stops them from piling up.
    if (isMissed && outputs.length < before.length) outputs.splice(index, 0, { ...output, stale: true });
  }
  const keepsSteps = previous && result.failure && result.steps.total === 0;
  const steps = keepsSteps ? { ...previous.steps, stale: true } : { ...result.steps, source, stale: false };
  const checks = hasSameValues && !outputs.some(({ stale }) => stale) ? previous?.checks : undefined;
  return { source, result, outputs, steps, checks };
}

const MAX_NAME_LENGTH = 40;

/** What a call such as `display` or `plt.imshow` drew is named by its argument, if that is short. */
export function outputName({ key, expression }: Pick<Output, "key" | "expression">): string | undefined {
  if (key === LAST_EXPRESSION) return undefined;
  return expression !== "value" && expression.length <= MAX_NAME_LENGTH ? expression : key;
}

/** What the run threw, or else what "Check all" has found since. */
export function failureOf(outcome: Outcome | undefined): Failure | undefined {
  return outcome?.result.failure ?? [...(outcome?.checks?.values() ?? [])].find(({ failure }) => failure)?.failure;
}

/** A call in this cell that made a pipeline fail in a later one. */
export function blamedFromBelow({ cells, outcomes, waiting }: NotebookState, cellId: string): SourceRange | undefined {
  return cells
    .map(({ id }) => (waiting.has(id) ? undefined : failureOf(outcomes[id])?.elsewhere))
    .find((elsewhere) => elsewhere?.cellId === cellId)?.range;
}
