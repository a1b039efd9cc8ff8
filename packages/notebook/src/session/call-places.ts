// A pipeline fails long after its calls have returned, and perhaps in a later cell, so their places are remembered.
import {
  type Call,
  type errors,
  failedCallOf,
  type PlacedFinding,
  pipelineFailureOf,
  type Step,
  valuesIn,
} from "@rowsplit/core/internal";
import { describeFailure } from "@rowsplit/pictures/describe";
import type { FindingView } from "@rowsplit/pictures/views";
import type { BlamablePlace } from "../steps/place.ts";
import type { Failure } from "./protocol.ts";

const places = new WeakMap<object, { cellId: string; place: BlamablePlace }>();
const errorsByView = new WeakMap<Failure["view"], errors.RowsplitError>();

/** Only stages and traced calls run again later. */
export function rememberPlace(cellId: string, { op, args, place, result }: Step<BlamablePlace>): void {
  const isTraced = valuesIn(result).some(({ placeholder }) => placeholder !== null);
  if (isTraced || op.name.startsWith("data.")) places.set(args, { cellId, place });
}

function placeOf(call: Call | null) {
  const found = call && places.get(call.tracedArgs ?? call.args);
  return found ? { ...found, op: call.op } : undefined;
}

/** A failure of a running pipeline, blamed on the call that made the stage. Undefined for any other error. */
export function pipelineFailure(error: errors.RowsplitError, cellId: string): Failure | undefined {
  const stage = pipelineFailureOf(error)?.stage;
  if (stage === undefined) return undefined;
  const call = failedCallOf(error);
  const view = describeFailure(error, placeOf(call)?.place);
  const failure = { kind: "thrown" as const, view, pipelineCode: error.diagnosis.code };
  errorsByView.set(view, error);
  const blamed = placeOf(call) ?? placeOf(stage.call);
  const range = blamed?.place.rangeFromName(blamed.op);
  if (!blamed || !range) return failure;
  const fixes = blamed.op === call?.op ? blamed.place.fixes(blamed.op, error.exhibits.edits ?? []) : undefined;
  return blamed.cellId === cellId
    ? { ...failure, range, fixes }
    : { ...failure, elsewhere: { cellId: blamed.cellId, range }, fixes };
}

/** The error that `pipelineFailure` made this of, if it did. */
export function errorBehind(failure: Failure | undefined): errors.RowsplitError | undefined {
  return failure && errorsByView.get(failure.view);
}

/** Where a finding's call was written, and its edit as a fix of that text. */
export function placeFinding({
  call,
  stageCall,
  editedCall,
  edit,
}: PlacedFinding): Pick<FindingView, "place" | "remedy"> {
  const [blamed, edited] = [placeOf(call) ?? placeOf(stageCall), placeOf(editedCall ?? null)];
  const range = blamed?.place.rangeFromName(blamed.op);
  const fix = edit && edited?.place.fixes(edited.op, [edit.edit])?.[0];
  return {
    place: range && blamed && { cellId: blamed.cellId, range },
    remedy: fix && edited && { cellId: edited.cellId, fix },
  };
}
