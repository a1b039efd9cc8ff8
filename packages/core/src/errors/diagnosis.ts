/** One step into a nest or a tensor: a key or an index. */
export type PathStep = string | number;

/** The facts behind a refusal, for programs and pictures. Every position counts from 0. */
export interface Diagnosis {
  /** Names the kind of fault. It starts with `unsupported` where TensorFlow can do it and Rowsplit cannot. */
  readonly code: string;
  /** Where the fault is: a path into a nest, or a parameter's name followed by an index into that argument. */
  readonly path?: readonly PathStep[];
  readonly axis?: number;
  readonly row?: number;
  readonly element?: number;
  readonly file?: string;
  /** Which record of `file`; for a text file, which line. */
  readonly record?: number;
  readonly expected?: string | number;
  readonly actual?: string | number;
  /** What to do about it. The message ends with the same words. */
  readonly fix?: string;
}

/** Points at the part of one argument that is at fault. */
export interface Mark {
  readonly param: string;
  /** Which item, when the argument is a list of tensors. */
  readonly item?: number;
  /** An axis of this argument. */
  readonly axis?: number;
  /** The row or cell, as an index from axis 0 down. */
  readonly index?: readonly number[];
}

export type EditLiteral = string | number | boolean | null | readonly EditLiteral[];

/** A change to the failing call that is certain to cure this fault. It names no language's syntax. */
export type Edit = { readonly label: string } & (
  | { readonly kind: "set-argument"; readonly param: string; readonly value: EditLiteral }
  | {
      readonly kind: "replace-callee";
      readonly callee: string;
      /** Options to take out of the call, because the new callee lacks them. */
      readonly without?: readonly string[];
    }
  | {
      readonly kind: "wrap-argument";
      readonly param: string;
      readonly item?: number;
      /** A function under `tf`, such as `cast`, or a method of the argument, such as `.toTensor`. */
      readonly callee: string;
      readonly args?: readonly EditLiteral[];
    }
);

/** What to draw when the call's arguments alone do not show the fault. */
export type Evidence =
  | {
      readonly kind: "partition";
      readonly encoding: "rowSplits" | "rowLengths" | "valueRowids" | "rowStarts" | "rowLimits" | "uniformRowLength";
      readonly entries: ArrayLike<number>;
      /** The entry at fault; null when it is their count or their total. */
      readonly at: number | null;
      /** How many values the partition has to cover, if it was given any. */
      readonly nvals: number | null;
    }
  | {
      /** Nested lists that make no tensor. `at` is the item at fault, and `like` the earlier one that it should match. */
      readonly kind: "lists";
      readonly lists: unknown;
      readonly at: readonly number[];
      readonly like: readonly number[] | null;
    }
  | {
      /** Elements of a dataset that a stage could not batch; the last is the one at fault. `pipelineFailureOf` gives the stage. */
      readonly kind: "elements";
      readonly elements: readonly { readonly index: number; readonly source: number | null; readonly value: unknown }[];
    }
  | {
      /** Two nests that first differ at `diagnosis.path`. */
      readonly kind: "structures";
      readonly left: unknown;
      readonly right: unknown;
      readonly labels: readonly [string, string];
      readonly rules: "nest" | "data";
      readonly expandComposites: boolean;
    };

/** What only the notebook needs from an error. */
export interface Exhibits {
  readonly marks?: readonly Mark[];
  readonly edits?: readonly Edit[];
  readonly evidence?: Evidence;
}
