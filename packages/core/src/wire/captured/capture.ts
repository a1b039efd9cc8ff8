// What the `rowsplit` package for Python read of a real TensorFlow pipeline. Its pipeline/pack.py writes this.
import type { GraphNode } from "../../datasets/findings/capture/graph-ops.ts";
import type { FilePlace } from "../../datasets/stage.ts";
import type { Value } from "../../values/value.ts";

export interface CapturedElement {
  readonly position: number;
  readonly index: number;
  readonly order: number;
  readonly read: number;
  readonly source: number | null;
  /** In the containers of the stage's spec. */
  readonly value: unknown;
  readonly links: readonly (readonly [stage: number, position: number, part: number | null, row: number | null])[];
  readonly dropped: boolean;
  /** For a padded batch: in the same containers, a matrix of each row's own sizes. */
  readonly unpadded: unknown;
}

export interface CapturedStage {
  /** The same wherever one dataset is listed. */
  readonly id: number;
  /** As Python spells it. */
  readonly name: string;
  readonly text: string;
  readonly inputs: readonly number[];
  readonly spec: unknown;
  readonly cardinality: number;
  readonly kind: "source" | "forward" | "each" | "stack" | "join" | "row";
  readonly keepsRows: boolean;
  readonly partOf: string | null;
  readonly variable: string | null;
  /** By their names in Python. Those of padding are in the containers of the input's spec. */
  readonly args: Readonly<Record<string, unknown>>;
  /** For findings: its function, some of the values inside that, and the columns that it slices. */
  readonly graph?: { readonly nodes: readonly GraphNode[]; readonly outputs: readonly number[] } | null;
  readonly operands?: readonly { op: number; value: Value; unknown: readonly boolean[] | null }[];
  readonly columns?: readonly (Value | null)[] | null;
  /** Null for a stage that was not read. */
  readonly read: {
    readonly made: number;
    readonly dropped: number;
    readonly errors: number;
    readonly ended: boolean;
    readonly elements: readonly CapturedElement[];
  } | null;
}

export type CapturedPlace = Omit<FilePlace, "record"> & { readonly record: number | null };

export interface CapturedCulprit {
  readonly index: number;
  /** Set if it is only this row of that element, and `value` is then the row. */
  readonly row: number | null;
  readonly source: number | null;
  readonly places: readonly CapturedPlace[];
  readonly value: unknown;
}

export interface CapturedFailure {
  readonly stage: number;
  /** TensorFlow's class, and what it said. */
  readonly name: string;
  readonly message: string;
  readonly making: number;
  /** How many elements or rows the stage has passed, and failed on. */
  readonly passed: number;
  readonly failed: number;
  /** The record that could not be read. */
  readonly place: CapturedPlace | null;
  readonly culprit: CapturedCulprit | null;
  /** For a batch, a member that fits. */
  readonly good: CapturedCulprit | null;
}

export interface CapturedPipeline {
  readonly stages: readonly CapturedStage[];
  /** Other pipelines that take or skip a part of the same source. */
  readonly cuts: readonly (readonly CapturedStage[])[];
  /** What stopped the sample. */
  readonly failure: CapturedFailure | null;
  /** How many lines of elements each stage has enough for. */
  readonly lines: number;
  readonly ended: boolean;
}
