import { errors, failedCallOf } from "@rowsplit/core/internal";
import { describeClash } from "../broadcast/describe-alignment.ts";
import { describePipelineFault } from "../dataset/describe/fault.ts";
import type { CallText } from "../shared/describe/call-text.ts";
import { clip } from "../shared/describe/cells.ts";
import { formatValue, inspect } from "../shared/describe/format.ts";
import { coreProse } from "../shared/describe/language.ts";
import { OperandNames } from "../shared/describe/operand-names.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { exhibitOf } from "./describe-exhibit.ts";
import type { FailureView } from "./schema.ts";

function describeRefusal(error: errors.RowsplitError, place: CallText | undefined): FailureView {
  const { fix, expected, actual } = error.diagnosis;
  const call = failedCallOf(error);
  const names = new OperandNames(call, place);
  const spell = (message: string) => names.inMessage(coreProse(message));
  const optional = (fact: unknown, most?: number) => (fact === undefined ? undefined : clip(spell(String(fact)), most));
  const [exhibit, pipeline] = [exhibitOf(error, names), describePipelineFault(error, spell)];
  // The arguments of a stage are a dataset and a few counts, which the chain of stages shows better.
  const isStage = pipeline && call?.op.name.startsWith("data.");
  // Those of a parser or a decoder are bytes of a record that is drawn by its keys.
  const isParser = pipeline?.elements[0]?.record?.features[0].atFault;
  const isRedundant = exhibit?.kind === "operands" && (isStage || isParser);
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
export function describeFailure(thrown: unknown, place?: CallText): FailureView {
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
