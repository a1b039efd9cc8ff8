// Inside a trace, the mapped function is traced once on one symbolic row, and the whole loop becomes one call.
import { InvalidArgumentError } from "../../errors/errors.ts";
import { declare, fresh } from "../../values/define.ts";
import { invoke } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { anything } from "../../values/params.ts";
import { denseSpec, type Tensor, TensorSpec } from "../../values/tensor.ts";
import { trace } from "../../values/trace.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { batchSpec } from "../batching.ts";
import type { Inputs } from "./inputs.ts";
import { mapRows } from "./loop.ts";
import type { Signature } from "./signature.ts";

const valueList = anything as Param<readonly Value[]>;

const loop = declare({
  name: "mapFn.loop",
  python: [],
  params: {
    elems: valueList,
    captured: valueList,
    specs: anything as Param<readonly TypeSpec[]>,
    body: anything as Param<(elems: readonly Value[], captured: readonly Value[]) => Value[]>,
  },
  // The function may draw random numbers, even when all that it is given is constant.
  stateful: true,
  spec: ({ specs }) => specs,
  run: ({ body, elems, captured }) => body(elems, captured),
  origin: fresh,
});

export function traceMap(
  inputs: Inputs,
  given: Signature,
  step: (row: Value[]) => Value[],
  inferShape: boolean,
): Value[] {
  const traced = trace(inputs.rowSpecs, step);
  const specs = given.specs.map((spec, at) =>
    inferShape && spec instanceof TensorSpec
      ? denseSpec(spec.shape.mergeWith((traced.outputs[at] as Tensor).shape).dims, spec.dtype)
      : spec,
  );
  const { paths, length } = inputs;
  const stacking = { signature: { ...given, specs }, batchSize: length, DenseClash: InvalidArgumentError };
  return invoke(loop, {
    elems: inputs.values,
    captured: traced.captures,
    specs: specs.map((spec) => batchSpec(spec, length)),
    // With its trace, so that it is not taken for a function of the user's, which could do anything.
    body: Object.assign(
      (values: Value[], captured: Value[]) => mapRows({ values, paths }, (row) => traced.run(row, captured), stacking),
      { trace: traced },
    ),
  }) as Value[];
}
