import { errors, failedCallOf } from "@rowsplit/core/internal";
import { clip } from "../cells.ts";
import { describePipelineFault } from "../datasets/fault.ts";
import { formatValue, inspect } from "../format.ts";
import { LIMITS } from "../limits.ts";
import type { FailureView } from "../schema.ts";
import { describeClash } from "../steps/alignment.ts";
import { exhibitOf } from "./exhibit.ts";

let spell = (message: string) => message;

/** Core words its refusals for TypeScript. */
export function setMessageSpelling(next: (message: string) => string): void {
  spell = next;
}

function describeRefusal(error: errors.RowsplitError): FailureView {
  const { fix, expected, actual } = error.diagnosis;
  const call = failedCallOf(error);
  const optional = (fact: unknown, most?: number) => (fact === undefined ? undefined : clip(spell(String(fact)), most));
  const [exhibit, pipeline] = [exhibitOf(error), describePipelineFault(error)];
  // The arguments of a stage are a dataset and a few counts, which the chain of stages shows better.
  const isRedundant = pipeline && exhibit?.kind === "operands" && call?.op.name.startsWith("data.");
  return {
    name: clip(String(error.name)),
    message: clip(spell(error.problem), LIMITS.message),
    fix: optional(fix, LIMITS.message),
    expected: optional(expected),
    actual: optional(actual),
    exhibit: isRedundant ? undefined : exhibit,
    alignment: call ? describeClash(call, error) : undefined,
    pipeline,
  };
}

/** Describes anything thrown. Never throws. */
export function describeFailure(thrown: unknown): FailureView {
  try {
    if (thrown instanceof errors.RowsplitError) return describeRefusal(thrown);
    if (thrown instanceof Error) return { name: clip(String(thrown.name)), message: formatValue(thrown.message) };
  } catch {
    // An error whose own properties throw is shown like any other thrown value.
  }
  return {
    name: "Thrown value",
    message: typeof thrown === "string" && thrown ? formatValue(thrown) : inspect(thrown),
  };
}
