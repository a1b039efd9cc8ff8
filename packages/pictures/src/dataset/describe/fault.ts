// Where in a pipeline an error arose, and the elements that it is about.
import { data, type errors, Tensor } from "@rowsplit/core";
import {
  columnsOf,
  failedCallOf,
  type PipelineFailure,
  pipelineFailureOf,
  type Stage,
  stagesOf,
} from "@rowsplit/core/internal";
import { clip } from "../../shared/describe/cells.ts";
import { keyOf } from "../../shared/describe/key-words.ts";
import { summaryOf } from "../../shared/describe/summary.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import { describePlaces } from "../check/describe.ts";
import { DATASET_LIMITS, type FaultElement, type PipelineFault } from "../schema.ts";
import { isBatcher } from "./comparison.ts";
import { hasImages, leavesOf, peersOf } from "./elements.ts";
import { callOf, columnName, headOf, isStageShown } from "./heads.ts";
import { paddedPiece, wholePiece } from "./pieces.ts";
import { describeFaultRecord } from "./record.ts";

/** `room` is how many more stages the caller adds. */
function chainTo(last: Stage, cause: Stage | null, room = 0): Pick<PipelineFault, "chain" | "cause"> {
  const infos = stagesOf(last);
  const at = infos.findIndex(({ stage }) => stage === cause);
  return {
    chain: infos.flatMap((info, position) =>
      isStageShown(position, infos.length + room) ? { ...callOf(info, position), isCause: position === at } : [],
    ),
    cause: at === -1 ? [] : [...infos[at].inputs.slice(0, 1), at].map((position) => headOf(infos[position], position)),
  };
}

function elementsOf({ stage, input, clashing, sample }: PipelineFailure, error: errors.RowsplitError): FaultElement[] {
  const shown = clashing ?? (input ? [input] : []);
  const owner = stage.inputs[0];
  // A stage with several inputs may have been reading any of them.
  if (!owner || (stage.inputs.length > 1 && !clashing)) return [];
  // One row of a batch has the spec of a row.
  const all = columnsOf(
    sample?.areRows && input?.row !== undefined ? { ...owner, structure: sample.structure } : owner,
  );
  const path = JSON.stringify(error.diagnosis.path ?? []);
  const faulty = clashing && all.find((column) => JSON.stringify(column.path) === path);
  const columns = all.slice(0, DATASET_LIMITS.columns);
  if (faulty && !columns.includes(faulty)) columns[columns.length - 1] = faulty;

  const values = shown.map(({ leaves }) => faulty?.read(leaves));
  const shapes = values.flatMap((value) => (value instanceof Tensor ? [value.dims] : []));
  const isPaddable = shapes.length === 2 && shapes[0].length === shapes[1].length;
  const bounds = isPaddable ? shapes[0].map((size, axis) => Math.max(size, shapes[1][axis])) : undefined;
  const isBesideImage = shown.some((element) => hasImages(all, element));
  const facts = { ...error.diagnosis, name: error.name };
  const peers = peersOf(columns, shown);
  return shown.map((element, at) => {
    const context = { siblings: leavesOf(all, element), isBesideImage, side: DATASET_LIMITS.faultThumbnail };
    const leaves = columns.map((column, position) => {
      const value = column.read(element.leaves);
      const piece = wholePiece(value, { ...context, key: keyOf(column.path), peers: peers[position] });
      return { name: columnName(column.path), dims: summaryOf(value).dims, piece, atFault: column === faulty };
    });
    // Thumbnails show by their own sizes what one lacks.
    const hasCells = !leaves.some(({ atFault, piece }) => atFault && piece.thumbnail);
    const padded =
      bounds && faulty && hasCells ? paddedPiece(faulty.read(element.leaves), shapes[at], bounds) : undefined;
    const { index, row, source, places } = element;
    const record = clashing ? undefined : describeFaultRecord(element.leaves, error);
    return { index, row, source, places: describePlaces(places, facts), leaves, record, padded };
  });
}

/** A method that refuses a dataset outright does so for its spec, so that is what to show. */
function refusedCall(error: errors.RowsplitError): PipelineFault | undefined {
  const call = failedCallOf(error);
  const self = call?.args.self;
  if (!call || !(self instanceof data.Dataset) || self.placeholder !== null) return undefined;
  const { chain, cause } = chainTo(self.stage, self.stage, 1);
  const name = clip(call.op.name.slice(call.op.name.lastIndexOf(".") + 1), LIMITS.label);
  const refused = { at: self.stage.size, name, args: "", isCause: false };
  return { chain: [...chain, refused], elements: [], cause: cause.slice(-1) };
}

/** Whether the fault is that of one element of the stage's own input, which comes from a file. */
function isOfOneRecord({ stage, input, clashing, sample }: PipelineFailure): boolean {
  return !clashing && Boolean(input?.places.length) && sample?.stage === stage && sample.bad.length === 1;
}

/** `spell` puts core's words in those of the user's code. */
export function describePipelineFault(
  error: errors.RowsplitError,
  spell: (message: string) => string,
): PipelineFault | undefined {
  const failure = pipelineFailureOf(error);
  if (failure === null) return refusedCall(error);
  const { stage, making, cause, clashing } = failure;
  const { axis } = error.diagnosis;
  const elements = elementsOf(failure, error);
  return {
    ...chainTo(stage, cause),
    making: { unit: isBatcher(stage) ? "batch" : "element", index: making },
    axis: clashing && axis !== undefined && axis >= 0 ? axis : undefined,
    elements,
    problem: elements.length > 0 && isOfOneRecord(failure) ? clip(spell(failure.problem), LIMITS.message) : undefined,
    places: describePlaces(failure.places, { ...error.diagnosis, name: error.name }),
  };
}
