import { describeCheck } from "../check/describe.ts";
import { describeDataset } from "../datasets/describe.ts";
import { ENCODER_DESCRIBERS } from "../encoders/describers.ts";
import { inspect } from "../format.ts";
import { describeMessage } from "../records/describe.ts";
import type { LeafView, ViewRequest } from "../schema.ts";
import { type Describer, firstView } from "./describer.ts";
import { describeDynamicShape } from "./dynamic-shape.ts";
import { describePartition, describeRagged } from "./ragged.ts";
import { describeSparse } from "./sparse.ts";
import { describeShape, describeSpec } from "./spec.ts";
import { describeTensor } from "./tensor.ts";

/** Specs come before tensors, since they also take the symbolic values, which have no contents to read. */
const DESCRIBERS: readonly Describer<LeafView>[] = [
  ...ENCODER_DESCRIBERS,
  describeDataset,
  describeMessage,
  describeCheck,
  describeSpec,
  describeTensor,
  describeRagged,
  describePartition,
  describeSparse,
  describeShape,
  describeDynamicShape,
];

/** A value as a whole, without looking into it as a nest. What no describer takes is shown as text. */
export function describeLeaf(value: unknown, request: ViewRequest): LeafView {
  return firstView(DESCRIBERS, value, request) ?? { kind: "value", type: typeof value, text: inspect(value) };
}
