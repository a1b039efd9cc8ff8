import type { PathStep } from "../../errors/diagnosis.ts";
import type { Call } from "../../values/dispatch.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Stage } from "../stage.ts";
import { argumentsText } from "../stage-text.ts";

/** One use of a stage in a pipeline. */
export interface StageInfo {
  /** The same object that `pipelineFailureOf` gives. */
  readonly stage: Stage;
  readonly name: string;
  /** Its short arguments, without parentheses. */
  readonly text: string;
  /** Positions in the same list, all before its own. */
  readonly inputs: readonly number[];
  readonly leaves: readonly { readonly path: readonly PathStep[]; readonly spec: TypeSpec }[];
  readonly cardinality: number;
  /** Its `args` are the very object that the recorded step has, so a `WeakMap` can give its place in the source. */
  readonly call: Call;
}

/** The pipeline that ends in `last`, with inputs before what reads them. A stage that is read twice is listed twice. */
export function stagesOf(last: Stage): StageInfo[] {
  const list: StageInfo[] = [];
  function visit(stage: Stage): number {
    const { name, structure, cardinality, call } = stage;
    const inputs = stage.inputs.map(visit);
    const leaves = structure.paths.map((path, leaf) => ({ path, spec: structure.specs[leaf] }));
    return list.push({ stage, name, text: argumentsText(stage), inputs, leaves, cardinality, call }) - 1;
  }
  visit(last);
  return list;
}
