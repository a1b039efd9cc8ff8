import type { BatchEncoderReport } from "@rowsplit/core";
import { subjectOfReport } from "@rowsplit/core/internal";
import { clip } from "../../shared/describe/cells.ts";
import { typeName } from "../../shared/describe/format.ts";
import { coreProse } from "../../shared/describe/language.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import { windowOf } from "../../shared/view/window.ts";
import type { EncoderRequest } from "../request.ts";
import type { CounterexampleView, EncoderView } from "../schema.ts";
import { flowOf } from "./flow.ts";
import { ENCODER_LIMITS } from "./limits.ts";
import { membersOf, partsOf, pathOf } from "./parts.ts";

type Counterexample = NonNullable<BatchEncoderReport["counterexample"]>;

/** Of more samples than there are colours, this many are drawn. */
const DRAWN_OF_MANY = 3;

function chosenCounterexample(report: BatchEncoderReport, law: string | undefined): Counterexample | null {
  if (law === "none") return null;
  const named = Object.entries(report.laws).find(([name]) => name === law);
  return named?.[1].counterexample ?? report.counterexample;
}

function counterexampleView(found: Counterexample, { windows }: EncoderRequest): CounterexampleView {
  const { law, positions, message, path, expected, actual } = found;
  const threw = expected === null && actual === null;
  return {
    law,
    size: positions.length,
    message: clip(coreProse(message), LIMITS.message),
    path: pathOf(path, membersOf(found.samples[0])),
    sides: threw
      ? undefined
      : {
          expected: partsOf(expected, { id: "expected", windows }),
          actual: partsOf(actual, { id: "actual", windows }),
        },
  };
}

function drawnOf(size: number, focus?: number): number[] {
  return windowOf(
    size,
    size <= ENCODER_LIMITS.samples ? size : DRAWN_OF_MANY,
    Number.isInteger(focus) ? focus : undefined,
  );
}

/** The result of `tf.checkBatchEncoder`. Where a law fails, the samples drawn are those of its counterexample. */
export function describeReport(value: unknown, request: EncoderRequest): EncoderView | undefined {
  const subject = subjectOfReport(value);
  if (subject === null) return undefined;
  const { spec, samples } = subject;
  const report = value as BatchEncoderReport;
  const found = chosenCounterexample(report, request.law);
  const positions = found
    ? drawnOf(found.positions.length).map((at) => found.positions[at])
    : drawnOf(samples.length, request.sample);
  return {
    kind: "encoder",
    type: typeName(samples[0]),
    samples: samples.length,
    flow: flowOf(spec, samples, positions, { id: "flow", windows: request.windows }),
    laws: Object.entries(report.laws).map(([name, { statement, holds, trials }]) => ({
      name,
      statement: coreProse(statement),
      holds,
      trials,
    })),
    counterexample: found ? counterexampleView(found, request) : undefined,
  };
}
