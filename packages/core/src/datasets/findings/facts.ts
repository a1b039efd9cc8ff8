// What findings know of a pipeline. It is plain data, so that one captured from real TensorFlow gets the same findings.
import type { DType } from "../../dtypes/dtype.ts";
import type { PathStep } from "../../errors/diagnosis.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import type { Value } from "../../values/value.ts";

/** What an op does to values, as far as findings care. */
export type Role =
  | "argument"
  | "constant"
  /** Its results are values of its first input. */
  | "moves"
  /** Its results lie among the values of its first input, as those of a resize do. */
  | "blends"
  | "parses"
  | "casts"
  /** It multiplies its first input by `factor`. */
  | "scales"
  | "oneHot"
  | "compares"
  | "hashes"
  | "looksUp"
  /** It pads a ragged tensor with `value`. */
  | "pads"
  /** It draws numbers from no data. */
  | "draws"
  /** It changes its input at random. */
  | "augments"
  /** It draws the numbers that the seed among its inputs decides. */
  | "stateless"
  | "computes";

export interface OpFacts {
  /** As a message calls it. */
  readonly name: string;
  readonly role: Role;
  /** Positions in the same list, all before its own. */
  readonly inputs: readonly number[];
  /** Of its first result. */
  readonly dtype?: string;
  /** For an argument, which leaf of the element it is. */
  readonly leaf?: number;
  /** A constant that is one number, or what an op pads with. */
  readonly value?: number;
  /** For a cast, what it first multiplies by. */
  readonly factor?: number;
  /** The op seed of a random op. */
  readonly seed?: number;
  /** The first keys of a lookup's table, as text. None for a table without keys. */
  readonly vocabulary?: readonly string[];
}

/** A random number of the language's own. `value` is null unless it is one number. */
export interface Draw {
  readonly name: string;
  readonly value: number | null;
}

export interface FunctionFacts {
  /** With those of its branches, loops and inner datasets. */
  readonly ops: readonly OpFacts[];
  /** The op that gives each leaf of the result. */
  readonly outputs: readonly number[];
  /** Those that were drawn while it was traced. */
  readonly draws?: readonly Draw[];
}

export interface LeafFacts {
  readonly path: readonly PathStep[];
  readonly dtype: DType | string;
  readonly dims: readonly Dim[] | null;
}

export interface StageFacts {
  /** The same wherever one dataset is listed. */
  readonly id: number;
  readonly name: string;
  /** The function that the user called, where that made this stage. */
  readonly partOf?: string;
  /** Positions in the same list, all before its own. */
  readonly inputs: readonly number[];
  /** Its cardinality. */
  readonly length: number;
  readonly leaves: readonly LeafFacts[];
  readonly args: {
    readonly bufferSize?: number;
    readonly seed?: number | null;
    readonly reshuffleEachIteration?: boolean;
    readonly count?: number | null;
    readonly batchSize?: number;
    readonly dropRemainder?: boolean;
    /** By leaf; null where it is no number. */
    readonly paddingValues?: readonly (number | null)[];
  };
  /** Whether it is a cache that no whole pass has filled yet, if that is known. */
  readonly isEmptyCache?: boolean;
  /** The tensors that `fromTensorSlices` slices, by leaf. */
  readonly columns?: readonly (Value | null | undefined)[];
  readonly fn?: FunctionFacts;
}

export interface PipelineFacts {
  /** Inputs before what reads them. A dataset that is read twice is listed twice. */
  readonly stages: readonly StageFacts[];
  /** Other pipelines from the same source that end in a `take` or a `skip`. */
  readonly cuts?: readonly (readonly StageFacts[])[];
}

export interface ElementFacts {
  readonly leaves: readonly Value[];
  /** Its position in one pass over its stage. */
  readonly index: number;
  /** The index of the first source element in it. It is needed only of a stage's first few. */
  readonly source: number | null;
  /** For a `map`, the leaves that it was made from. */
  readonly input?: readonly Value[];
}

/** The first input of an op, for one element. For a lookup it is the keys, and `isUnknown` tells those that missed. */
export interface OperandFacts {
  readonly value: Value;
  readonly isUnknown?: (item: number) => boolean;
}

/** How far a stage was read. */
export interface ReadFacts {
  readonly made: number;
  /** Whether a pass over it reached its end. */
  readonly ended: boolean;
}
