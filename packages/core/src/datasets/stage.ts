import type { Call } from "../values/dispatch.ts";
import type { Value } from "../values/value.ts";
import type { Pass } from "./pass.ts";
import type { Structure } from "./structure.ts";

/** The cardinality of a dataset that never ends. */
export const INFINITE_CARDINALITY = -1;
/** The cardinality of a dataset whose length only running it would tell. */
export const UNKNOWN_CARDINALITY = -2;

export interface FilePlace {
  readonly file: string;
  /** Counted from 0. Left out for a whole file. */
  readonly record?: number;
  readonly unit: "record" | "line" | "file";
  /** For a file that does not itself say where its records lie: where the first starts, and how long each is. */
  readonly layout?: { readonly start: number; readonly size: number };
}

export interface FileCopier {
  /** Gives the file in pieces, in its own compression, without the records that are bad. */
  copy(isBad: (record: number) => boolean): Iterable<Uint8Array>;
  /** Whether a line is a table's header or stands above it. A copy must keep it, whatever failed on it. */
  isHeading(record: number): boolean;
}

/** How an element came to be. It holds no values, so that a buffer of elements keeps no earlier ones alive. */
export interface Trail {
  readonly stage: Stage;
  /** Its position in one pass over the stage. */
  readonly index: number;
  /** The elements of the stage's inputs that it was made from. */
  readonly from: readonly Trail[];
  /** For each of `from`, the one row of it that was used. */
  readonly parts?: readonly number[];
  /** Its trail inside the dataset that the stage's function returned. */
  readonly inner?: Trail;
  /** How many of its rows are elements of a dataset: 1 unless it is a batch. */
  rows: number;
  /** Set by a stage that read it from named files. */
  places?: readonly FilePlace[];
  /** In a check, the rows of its batch that only repeat a good row, in the place of a bad one. */
  fillers?: ReadonlySet<number>;
}

/** The sizes of each row of a padded batch before it was padded: by leaf, then by row. */
export type Unpadded = readonly (readonly (readonly number[])[])[];

/** What is known of a batch beyond its values. Stages that only pass it along keep this. */
export interface BatchFacts {
  readonly unpadded?: Unpadded;
  /** How many leading axes come from batching. TensorFlow holds ragged and sparse rows in a dense array of that rank. */
  readonly axes: number;
}

export interface Element {
  readonly leaves: readonly Value[];
  readonly trail: Trail;
  readonly batch?: BatchFacts;
}

/**
 * Gives the next element, or null at the end. It may be called again after it has thrown, both to go past a bad
 * element and to resume after a pause, so whatever it has gathered must live outside the call.
 */
export type Pull = () => Element | null;

/** What one source or transformation does. */
export interface Plan {
  /** The dataset whose method was called, unless given. */
  readonly inputs?: readonly Stage[];
  readonly cardinality: number;
  /** `stacks`: an element's rows are those that it was made from. `held`: the elements are the rows of a window. */
  readonly role?: "stacks" | "held";
  open(pass: Pass): Pull;
}

/** One step of a pipeline. It never changes, and datasets share it. */
export interface Stage extends Plan {
  readonly name: string;
  readonly inputs: readonly Stage[];
  readonly structure: Structure;
  /** Its `args` are the very object that the recorded step has. */
  readonly call: Call;
  /** The op that the user called, where that is made of stages, as `listFiles` is. */
  readonly partOf?: string;
  /** How many stages the pipeline has up to and including this one. */
  readonly size: number;
  /** How many stages lie before it, following each one's first input. A source is stage 0. */
  readonly depth: number;
  /** Only a stage that reads the records of files has it. */
  readonly copierOf?: (file: string) => FileCopier;
}

/** The cardinality that follows from the input's, where that is a count. */
export function whenCounted({ cardinality }: Stage, rule: (count: number) => number): number {
  return cardinality < 0 ? cardinality : rule(cardinality);
}

/** Whether a stage can never reach its end. Unlike the cardinality, this sees through a `filter` or a `flatMap`. */
export function isEndless({ cardinality, name, inputs }: Stage): boolean {
  if (cardinality !== UNKNOWN_CARDINALITY) return cardinality === INFINITE_CARDINALITY;
  return !name.startsWith("take") && inputs.length > 0 && inputs.every(isEndless);
}

/** Whether it may end before an input has. */
export function endsEarly({ name, call }: Stage): boolean {
  return name.startsWith("take") || name === "zip" || call.args.stopOnEmptyDataset === true;
}
