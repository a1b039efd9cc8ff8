import type { PathStep } from "../errors/diagnosis.ts";
import type { Tensor, TensorSpec } from "../values/tensor.ts";
import type { Dim } from "../values/tensor-shape.ts";
import type { TypeSpec } from "../values/type-spec.ts";
import type { Value } from "../values/value.ts";

/** One dense tensor of an encoding. */
export interface Component {
  /** The field that it comes from; empty when the value has no fields. */
  readonly path: readonly PathStep[];
  readonly spec: TensorSpec;
}

/** How the values of one kind of spec become dense tensors that stack, unstack and concatenate as the values do. */
export interface Codec<Spec extends TypeSpec = TypeSpec> {
  batch(spec: Spec, batchSize: Dim): TypeSpec;
  unbatch(spec: Spec): TypeSpec;
  components(spec: Spec): Component[];
  /** Every tensor of the result has at least `minimumRank` axes, and they agree on those. */
  encode(spec: Spec, value: Value, minimumRank: number): Tensor[];
  decode(spec: Spec, tensors: readonly Tensor[]): Value;
}

/** Things that are made one at a time, when asked for. `at` expects an index below `length`. */
export interface Rows<Row = Value> {
  readonly length: number;
  at(index: number): Row;
}
