// A captured pipeline as a dataset whose preview is what TensorFlow gave.
import type { Dataset } from "../../datasets/dataset.ts";
import type { Preview, PreviewElement } from "../../datasets/inspect/preview.ts";
import { stagesOf } from "../../datasets/inspect/stages.ts";
import type { Stage } from "../../datasets/stage.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { CapturedElement, CapturedPipeline } from "./capture.ts";
import { capturedError } from "./failure.ts";
import { capturedFindings } from "./findings.ts";
import { capturedStage, datasetOf, leavesIn } from "./stages.ts";

const UNREAD = { made: 0, dropped: 0, errors: 0, ended: false, elements: [] };

function elementOf({ value, links, unpadded, ...facts }: CapturedElement): PreviewElement {
  return {
    ...facts,
    leaves: leavesIn(value),
    links: links.map(([stage, position, part, row]) => ({ stage, position, part, row })),
    unpadded: unpadded === null ? null : leavesIn(unpadded).map((sizes) => (sizes as Tensor).toList() as number[][]),
  };
}

function previewFrom(pipeline: CapturedPipeline, stages: readonly Stage[]): Preview {
  const { stages: captured, failure, ended } = pipeline;
  const previews = stagesOf(stages[stages.length - 1]).map((info, at) => {
    const { elements, ...tally } = captured[at].read ?? UNREAD;
    return { ...info, ...tally, elements: elements.map(elementOf) };
  });
  const error = failure && capturedError(failure, captured, stages);
  const findings = capturedFindings(pipeline, previews).map((finding) => {
    const { call } = stages[finding.stage];
    return { ...finding, call, stageCall: call };
  });
  return {
    findings,
    stages: previews,
    status: error ? "failed" : ended ? "ended" : "paused",
    error,
    hidden: [],
    hasEnough: true,
  };
}

export function capturedDataset(pipeline: CapturedPipeline): Dataset {
  const stages: Stage[] = [];
  let preview: Preview | undefined;
  for (const [at, stage] of pipeline.stages.entries()) {
    const { text, keepsRows, variable, inputs } = stage;
    const last = { lines: pipeline.lines, preview: () => (preview ??= previewFrom(pipeline, stages)) };
    const captured = {
      text,
      keepsRows,
      variable: variable ?? undefined,
      ...(at === pipeline.stages.length - 1 && last),
    };
    stages.push(
      capturedStage(
        stage,
        inputs.map((input) => stages[input]),
        captured,
      ),
    );
  }
  return datasetOf(stages[stages.length - 1]);
}
