import type { Edit } from "../../errors/diagnosis.ts";
import type { ElementFacts, OperandFacts, PipelineFacts, ReadFacts } from "./facts.ts";

export interface EvidenceCell {
  readonly text: string;
  /** `odd` is what the finding is about. */
  readonly mark?: "odd" | "padding";
}

/** One line of a finding's picture. Its label is prose, as a message is. */
export type EvidenceRow = { readonly label: string } & (
  | { readonly kind: "cells"; readonly cells: readonly EvidenceCell[]; readonly more?: boolean }
  /** Each cell is a stage, by its name in core. */
  | { readonly kind: "stages"; readonly cells: readonly EvidenceCell[] }
  | { readonly kind: "bar"; readonly share: number; readonly text: string }
  /** Evenly spaced elements, each at the level of its class. */
  | { readonly kind: "classes"; readonly levels: readonly number[] }
);

/** A stage, or one op of its function. */
export interface Spot {
  readonly stage: number;
  readonly op?: number;
}

/** What is almost surely a mistake, although TensorFlow raises no error. Its prose is written as a refusal's is. */
export interface Finding extends Spot {
  readonly code: string;
  readonly title: string;
  readonly message: string;
  readonly advice: string;
  /** The id of the stage at fault, where only one of the `cuts` has that. */
  readonly culprit?: number;
  /** Set where it rests on only some of the elements. */
  readonly partial?: string;
  readonly evidence: readonly EvidenceRow[];
  /** A change to one call that is certain to cure it. */
  readonly edit?: Spot & { readonly edit: Edit };
}

/** A pipeline that is about to be read. A listener that returns true has seen enough. */
export interface Survey extends PipelineFacts {
  onElement(stage: number, listener: (element: ElementFacts) => unknown): void;
  onOperand(stage: number, op: number, listener: (operand: OperandFacts) => unknown): void;
}

/** Weighs what has been read so far. It may be asked again after more has been. */
export type Verdict = (reads: readonly ReadFacts[]) => Omit<Finding, "code"> | undefined;

/** Gives a verdict for each place where the pipeline could have one kind of mistake. */
export type Rule = (survey: Survey) => Iterable<Verdict>;
