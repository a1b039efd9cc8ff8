import { errors } from "@rowsplit/core";
import { failedCallOf, type Recorder } from "@rowsplit/core/internal";
import { clip, describeFailure } from "@rowsplit/pictures/describe";
import type { FailureView } from "@rowsplit/pictures/views";
import { LIMITS } from "@rowsplit/pictures/views";
import { pipelineFailure, rememberPlace } from "../session/call-places.ts";
import type { CellRun } from "../session/cell-run.ts";
import { Log } from "../session/console.ts";
import { type Failure, plainFailure, stoppedFailure } from "../session/protocol.ts";
import type { BlamablePlace } from "../steps/place.ts";
import { type PythonCells, type Raised, type RaisedFrame, rangeOfSpan } from "./cells.ts";
import { Places } from "./places.ts";

function viewOf({ name, message, fix, expected, actual }: Raised): FailureView {
  return {
    name: clip(name),
    message: clip(message, LIMITS.message),
    fix: fix && clip(fix, LIMITS.message),
    expected: expected && clip(expected),
    actual: actual && clip(actual),
  };
}

/** One Python cell while it runs: its log and steps, and how it ends. */
export class Execution {
  readonly run: CellRun;
  readonly log = new Log();
  readonly recorder: Recorder<BlamablePlace> = {
    place: () => this.#places.current(),
    record: (step) => {
      rememberPlace(this.run.id, step);
      this.run.steps.record(step);
    },
  };
  /** The error that core threw, if that is what the cell failed with. */
  thrown: unknown;

  readonly #number: number;
  readonly #places: Places;

  constructor(run: CellRun, number: number, cells: PythonCells) {
    this.run = run;
    this.#number = number;
    this.#places = new Places(cells, number, run.source);
  }

  failure(raised: Raised, cellOf: (run: number) => string | undefined): Failure {
    const { kind, frames = [], span } = raised;
    const own = frames.findLast(({ run }) => run === this.#number);
    const place = this.#places.at(own?.span ?? span, own === frames.at(-1));
    const range = span ? rangeOfSpan(span) : place.range;
    if (kind === "stopped") return { ...stoppedFailure(), range };
    if (kind === "blocked") {
      const message = `${clip(raised.name)} has no value yet, because a cell above that should set it has an error.`;
      return { ...plainFailure(kind, "Waiting", message), range };
    }

    // One frame says no more than the range does.
    const traceback =
      frames.length > 1 || frames[0]?.file ? frames.map((frame) => frameOf(frame, cellOf(frame.run))) : undefined;
    const { thrown } = this;
    if (!(thrown instanceof errors.RowsplitError)) return { kind, view: viewOf(raised), range, traceback };
    const inPipeline = pipelineFailure(thrown, this.run.id);
    if (inPipeline) return { ...inPipeline, range: inPipeline.range ?? range, traceback };
    const call = failedCallOf(thrown);
    const op = call?.op.getter ? undefined : call?.op;
    if (op) this.run.steps.recordFailure(op, place);
    const fixes = op && place.fixes(op, thrown.exhibits.edits ?? []);
    return { kind, view: describeFailure(thrown, place), range, fixes, traceback };
  }
}

function frameOf({ line, span, inside, text, omitted, file }: RaisedFrame, cellId = "") {
  const short = (words: string) => clip(words, LIMITS.frame);
  return {
    cellId,
    file: file && short(file),
    line,
    offset: span[0],
    inside: inside ? short(inside) : undefined,
    text: short(text),
    omitted,
  };
}
