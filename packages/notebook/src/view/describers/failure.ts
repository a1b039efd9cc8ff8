import { errors, failedCallOf } from "@rowsplit/core/internal";
import type { Place } from "../../steps/place.ts";
import { clip } from "../cells.ts";
import { describePipelineFault } from "../datasets/fault.ts";
import { formatValue, inspect } from "../format.ts";
import { coreProse } from "../language.ts";
import { LIMITS } from "../limits.ts";
import type { FailureView } from "../schema.ts";
import { describeClash } from "../steps/alignment.ts";
import { exhibitOf } from "./exhibit.ts";
import { OperandNames } from "./operand-names.ts";

function describeRefusal(error: errors.RowsplitError, place: Place | undefined): FailureView {
  const { fix, expected, actual } = error.diagnosis;
  const call = failedCallOf(error);
  const names = new OperandNames(call, place);
  const spell = (message: string) => names.inMessage(coreProse(message));
  const optional = (fact: unknown, most?: number) => (fact === undefined ? undefined : clip(spell(String(fact)), most));
  const [exhibit, pipeline] = [exhibitOf(error, names), describePipelineFault(error)];
  // The arguments of a stage are a dataset and a few counts, which the chain of stages shows better.
  const isRedundant = pipeline && exhibit?.kind === "operands" && call?.op.name.startsWith("data.");
  return {
    name: clip(String(error.name)),
    message: clip(spell(error.problem), LIMITS.message),
    fix: optional(fix, LIMITS.message),
    expected: optional(expected),
    actual: optional(actual),
    exhibit: isRedundant ? undefined : exhibit,
    alignment: call ? describeClash(call, error, names) : undefined,
    pipeline,
  };
}

/** Describes anything thrown. `place` is where the failed call was written. Never throws. */
export function describeFailure(thrown: unknown, place?: Place): FailureView {
  try {
    if (thrown instanceof errors.RowsplitError) return describeRefusal(thrown, place);
    if (thrown instanceof Error) return { name: clip(String(thrown.name)), message: formatValue(thrown.message) };
  } catch {
    // An error whose own properties throw is shown like any other thrown value.
  }
  return {
    name: "Thrown value",
    message: typeof thrown === "string" && thrown ? formatValue(thrown) : inspect(thrown),
  };
}
