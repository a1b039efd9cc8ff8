// A failure of real TensorFlow, placed and worded as core's own are.
import { padding } from "../../datasets/batching/padded.ts";
import { openShape } from "../../datasets/batching/padding.ts";
import { stacking } from "../../datasets/batching/stack.ts";
import { located } from "../../datasets/blame/locate.ts";
import { Run } from "../../datasets/blame/run.ts";
import { type PipelineFailure, pipelineFailureOf, placed, reworded } from "../../datasets/failure.ts";
import { Pass } from "../../datasets/pass.ts";
import { placeText } from "../../datasets/places.ts";
import type { Element, FilePlace, Stage, Trail } from "../../datasets/stage.ts";
import { stageText } from "../../datasets/stage-text.ts";
import { toNest } from "../../datasets/structure.ts";
import { RowsplitError } from "../../errors/errors.ts";
import { grouped } from "../../errors/words.ts";
import { Frame, Site } from "../../values/random-state.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { CapturedCulprit, CapturedFailure, CapturedPlace, CapturedStage } from "./capture.ts";
import { leavesIn } from "./stages.ts";

export const placeFrom = ({ file, record, unit }: CapturedPlace): FilePlace =>
  record === null ? { file, unit } : { file, record, unit };

function passOver(stage: Stage, { making, passed, failed }: CapturedFailure): Pass {
  const scope = { run: new Run(), outer: null, isHidden: false, isRepeated: false, lap: null };
  const pass = new Pass(stage, null, scope, new Frame(() => new Site()));
  pass.made = making;
  Object.assign(pass.history, { seen: passed + failed, failed });
  return pass;
}

/** How many leading axes of a stage's elements come from batching. */
function batchAxes(at: number, stages: readonly CapturedStage[]): number {
  const { kind, inputs } = stages[at];
  return kind === "stack" || kind === "forward" ? batchAxes(inputs[0], stages) + Number(kind === "stack") : 0;
}

/** Its trail leads straight to its source element, since the stages between are not needed to name it. */
function elementOf({ index, source, places, value }: CapturedCulprit, stage: Stage, axes: number): Element {
  const from: Trail[] = source === null ? [] : [{ stage, index: source, from: [], rows: 1 }];
  const trail = { stage, index, from, rows: 1, places: places.map(placeFrom) };
  return { leaves: leavesIn(value), trail, batch: { axes } };
}

/** What core's own batching says of these members. Undefined if it takes them, or if they were too large to send. */
function clashOf(pass: Pass, members: readonly Element[], { args }: CapturedStage): RowsplitError | undefined {
  const stack = args.padded_shapes
    ? padding(leavesIn(args.padded_shapes).map(openShape), leavesIn(args.padding_values) as Tensor[])
    : stacking(pass.stage.inputs[0].structure, null);
  try {
    if (pass.stage.name !== "raggedBatch") stack(pass, members);
  } catch (error) {
    if (pipelineFailureOf(error)?.clashing) return error as RowsplitError;
  }
  return undefined;
}

/** TensorFlow's own words, under the name of its class. */
function quoted({ name, message, place }: CapturedFailure): RowsplitError {
  class Quoted extends RowsplitError {
    override name = name;
  }
  const where = place ? `At ${placeText(placeFrom(place))}, ` : "";
  return new Quoted(`${where}TensorFlow said: ${message}`, { code: "tensorflow" });
}

/** It is not known which input the stage was working on, so the message must not seem to name one. */
function withoutCulprit(pass: Pass, failure: CapturedFailure): RowsplitError {
  const [said, places] = [quoted(failure), failure.place ? [placeFrom(failure.place)] : []];
  const error = located(pass, { culprits: [{ error: said, element: null, places }] });
  const problem = `${stageText(pass.stage)} failed while making its element ${grouped(failure.making)}. ${said.problem}`;
  return placed(reworded(error, problem, {}), pipelineFailureOf(error) as PipelineFailure);
}

export function capturedError(
  failure: CapturedFailure,
  captured: readonly CapturedStage[],
  stages: readonly Stage[],
): RowsplitError {
  const { stage: at, culprit, good } = failure;
  const [stage, pass] = [stages[at], passOver(stages[at], failure)];
  if (culprit === null) return withoutCulprit(pass, failure);
  const axes = batchAxes(captured[at].inputs[0], captured);
  const members = [...(good ? [good] : []), culprit].map((each) => elementOf(each, stage.inputs[0], axes));
  const element = members[members.length - 1];
  const error = (stage.role === "stacks" ? clashOf(pass, members, captured[at]) : undefined) ?? quoted(failure);
  if (culprit.row === null) return located(pass, { culprits: [{ error, element }] });
  const rows = { stage, structure: toNest(culprit.value, "row").structure };
  return located(pass, { culprits: [{ error, element, row: culprit.row, leaves: element.leaves }], rows });
}
