// A check that Python has run, as the state in which the page's own Check all ends.
import {
  type BadCause,
  type CapturedFailure,
  type CapturedPipeline,
  type CapturedPlace,
  capturedError,
  type errors,
  pipelineFailureOf,
  placeFrom,
  type Stage,
  stagesOf,
  stageText,
} from "@rowsplit/core/internal";
import type { CheckState } from "@rowsplit/pictures";
import { describeCause } from "@rowsplit/pictures/describe";

interface CapturedCause {
  /** Its counts are those of the whole check. */
  readonly first: CapturedFailure;
  readonly elements: readonly {
    readonly index_in_input: number;
    readonly row: number | null;
    readonly source: number | null;
    readonly places: readonly CapturedPlace[];
    readonly message: string;
  }[];
}

export interface CapturedCheck {
  readonly extent: "whole" | "one-pass" | "stopped" | "halted";
  readonly read: number;
  readonly unit: "record" | "line" | "source element";
  readonly made: number;
  readonly ignored: number;
  readonly causes: readonly CapturedCause[];
}

function causeOf({ first, elements }: CapturedCause, error: errors.RowsplitError, at: number, stage: Stage): BadCause {
  const { problem = "", verdict = "open" } = pipelineFailureOf(error) ?? {};
  const kind = { stage: first.stage, stageName: stageText(stage), code: error.diagnosis.code, ignored: false };
  return {
    ...{ ...kind, name: error.name, problem, fix: error.diagnosis.fix ?? "", verdict },
    count: first.failed,
    passed: first.passed,
    elements: elements.map(({ index_in_input: element, row, source, places, message }) => ({
      ...{ ...kind, cause: at, element, source, isGroup: false },
      row: row ?? undefined,
      places: places.map(placeFrom),
      message: message === first.message ? problem : message,
    })),
  };
}

/** `error` is the first that it found. */
export function describeCheck(
  { extent, read, unit, made, ignored, causes }: CapturedCheck,
  pipeline: CapturedPipeline,
  last: Stage,
): { state: CheckState; error?: errors.RowsplitError } {
  const stages = stagesOf(last).map(({ stage }) => stage);
  const thrown = causes.map(({ first }) => capturedError(first, pipeline.stages, stages));
  const bad = causes.reduce((sum, { first }) => sum + first.failed, 0);
  const found = causes.map((cause, at) => describeCause(causeOf(cause, thrown[at], at, stages[cause.first.stage])));
  const counts = { read, unit, made, bad, ignored, causes: found };
  const state: CheckState =
    extent === "stopped"
      ? { phase: "stopped", progress: { ...counts, status: "paused" } }
      : { phase: "over", progress: { ...counts, extent, status: bad > 0 ? "failed" : "ended" } };
  return { state, error: thrown[0] };
}
