import type { data, errors } from "@rowsplit/core";
import { holdsUserCode, type Stage, stagesOf } from "@rowsplit/core/internal";
import { clip, compareDataset, describeFailure, isDataset, previewDataset } from "@rowsplit/pictures/describe";
import { type ComparisonView, LIMITS, type View, type ViewRequest } from "@rowsplit/pictures/views";
import { pipelineFailure, placeFinding } from "./call-places.ts";
import { DatasetCheck } from "./dataset-check.ts";
import { type CheckedCause, type CheckReport, type Failure, LAST_EXPRESSION } from "./protocol.ts";
import { seededRandom, withRandom } from "./random.ts";

/** For what is no refusal of core's, such as a lack of memory. */
function unplacedFailure(thrown: unknown): Failure {
  // An exception that unwinds Python is no `Error`, but has a name and a message all the same.
  const { name, message } = Object(thrown);
  const isUnwinding = !(thrown instanceof Error) && typeof name === "string" && typeof message === "string";
  const view = isUnwinding ? { name: clip(name), message: clip(message, LIMITS.message) } : describeFailure(thrown);
  return { kind: "thrown", view };
}

/** The datasets among one cell's outputs. Drawing one runs it, so unlike other pictures it can fail the cell. */
export class DatasetOutputs {
  readonly #cellId: string;
  readonly #datasets: Map<string, data.Dataset>;
  readonly #variables = new Map<Stage, string>();
  /** For each stage, the last output that reads it. */
  readonly #readers = new Map<Stage, string>();
  readonly #checks = new Map<string, DatasetCheck>();

  constructor(cellId: string, values: ReadonlyMap<string, unknown>) {
    this.#cellId = cellId;
    this.#datasets = new Map([...values].filter((entry): entry is [string, data.Dataset] => isDataset(entry[1])));
    for (const [key, { stage }] of this.#datasets) {
      if (key !== LAST_EXPRESSION) this.#variables.set(stage, key);
      for (const earlier of stagesOf(stage).slice(0, -1)) this.#readers.set(earlier.stage, key);
    }
  }

  /** Whether this output is a dataset that calls a generator or a `pyFunction` of the user's. */
  callsUser(key: string): boolean {
    const dataset = this.#datasets.get(key);
    return dataset !== undefined && holdsUserCode(dataset);
  }

  compare(key: string, request: ViewRequest): ComparisonView | undefined {
    const dataset = this.#datasets.get(key);
    return dataset && withRandom(seededRandom(0), () => compareDataset(dataset, request));
  }

  /** Undefined for an output that is not a dataset. */
  describe(key: string, request: ViewRequest = {}): { view: View; failure?: Failure } | undefined {
    const dataset = this.#datasets.get(key);
    if (dataset === undefined) return undefined;
    const context = { variables: this.#variables, partOf: this.#readers.get(dataset.stage), placeOf: placeFinding };
    try {
      // A generator runs while it is drawn, outside any cell, and must still show everyone the same numbers.
      const { view, error } = withRandom(seededRandom(0), () => previewDataset(dataset, request, context));
      return { view, failure: error ? pipelineFailure(error, this.#cellId) : undefined };
    } catch (thrown) {
      const view = { kind: "value" as const, type: "object", text: "Dataset" };
      return { view, failure: unplacedFailure(thrown) };
    }
  }

  /** Runs one more slice of the whole dataset, or with `restart` its first. */
  check(key: string, restart: boolean): CheckReport | undefined {
    const dataset = this.#datasets.get(key);
    if (dataset && restart) this.#checks.set(key, new DatasetCheck(this.#cellId, dataset.stage));
    try {
      return this.#checks.get(key)?.nextSlice();
    } catch (thrown) {
      this.#checks.delete(key);
      return { progress: { status: "failed", read: 0, made: 0 }, failure: unplacedFailure(thrown) };
    }
  }

  checkError({ key, cause }: CheckedCause): errors.RowsplitError | undefined {
    return this.#checks.get(key)?.errors[cause];
  }

  piece(key: string, file: string | undefined, restart: boolean): ReturnType<DatasetCheck["nextPiece"]> {
    return this.#checks.get(key)?.nextPiece(file, restart);
  }
}
