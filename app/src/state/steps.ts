import type { StepHead } from "@rowsplit/pictures/views";
import { type StepChoice, useNotebook } from "./store.ts";

/** The step that a choice means now: the same call of the same op if it still runs, or else the nearest in number. */
export function chosenStep(heads: readonly StepHead[], choice: StepChoice): StepHead | undefined {
  return (
    heads.find(({ op, ordinal }) => op === choice.op && ordinal === choice.ordinal) ??
    heads.find(({ number }) => number >= choice.number) ??
    heads.at(-1)
  );
}

/** The last step and the calls written inside it, which are the steps of one expression. */
export function lastChain(heads: readonly StepHead[]): StepHead[] {
  const outer = heads.at(-1)?.range;
  return heads.filter(({ range }) => outer && range && range.start >= outer.start && range.end <= outer.end);
}

/** Where stepping starts: at a failure, or else at the first call of the last expression that is more than a literal. */
export function firstStop(heads: readonly StepHead[]): StepHead | undefined {
  const last = heads.at(-1);
  return last?.failed ? last : (lastChain(heads).find(({ op }) => !op.endsWith("constant")) ?? last);
}

/** Opens a cell's steps at `choice`, or closes them. */
export function chooseStep(cellId: string, choice: StepChoice | undefined): void {
  const chosen = choice && { number: choice.number, op: choice.op, ordinal: choice.ordinal };
  useNotebook.setState(({ openSteps }) => ({ openSteps: { ...openSteps, [cellId]: chosen } }));
}
