// What stands around the picture of a capture.
import type { CheckState } from "@rowsplit/pictures";
import { describeFailure } from "@rowsplit/pictures/describe";
import type { FailureView } from "@rowsplit/pictures/views";
import { describeCheck } from "./check.ts";
import type { Capture } from "./read-capture.ts";

export interface Surroundings {
  readonly notes: readonly string[];
  /** One for each dataset that fails. */
  readonly failures: readonly FailureView[];
  /** Only if the value is itself the dataset that was checked. */
  readonly check?: CheckState;
}

export function describeSurroundings({ value, notes, pipelines }: Capture): Surroundings {
  const described = [...pipelines].map(([dataset, pipeline]) => {
    const checked = pipeline.check ? describeCheck(pipeline.check, pipeline, dataset.stage) : undefined;
    const error = checked?.error ?? dataset.stage.captured?.preview?.().error;
    return { notes: pipeline.notes, error, check: dataset === value ? checked?.state : undefined };
  });
  return {
    notes: [...new Set([...notes, ...described.flatMap((each) => each.notes)])],
    failures: described.flatMap(({ error }) => (error ? describeFailure(error) : [])),
    check: described[0]?.check,
  };
}
