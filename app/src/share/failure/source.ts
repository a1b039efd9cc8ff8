import type { CheckedCause, Refusal } from "@rowsplit/notebook";
import { failureOf } from "../../state/outcome.ts";
import type { Outcome } from "../../state/store.ts";

/** Which failure to share: the cell's own, or one that a check found. */
export interface FailureSource {
  cellId: string;
  checked?: CheckedCause;
  refusal: Refusal;
}

export function sourceOfCause(
  cellId: string,
  outcome: Outcome | undefined,
  checked: CheckedCause,
): FailureSource | undefined {
  const cause = outcome?.checks?.get(checked.key)?.progress?.causes?.[checked.cause];
  return cause && { cellId, checked, refusal: { name: cause.name, code: cause.code, message: cause.problem } };
}

/** For the error that the cell shows. That of a check is its first cause that is not ignored. */
export function sourceOfCell(cellId: string, outcome: Outcome): FailureSource | undefined {
  const failure = failureOf(outcome);
  if (!failure) return undefined;
  const [key, check] = [...(outcome.checks ?? [])].find(([, each]) => each.failure === failure) ?? [];
  const cause = check?.progress?.causes?.findIndex(({ ignored }) => !ignored) ?? -1;
  const refusal = { name: failure.view.name, code: failure.pipelineCode, message: failure.view.message };
  return { cellId, checked: key === undefined ? undefined : { key, cause }, refusal };
}
