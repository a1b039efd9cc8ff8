import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { registerComposite } from "../../values/composite.ts";
import { declare, defineGetter, defineMethod } from "../../values/define.ts";
import { unrecorded } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import { makeSparse, SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { tuple } from "../../values/tuple.ts";
import { knownCounts, requireDtype, requireRank } from "../checks.ts";
import { fresh, moved } from "../origins.ts";
import * as p from "../params.ts";

declare module "../../values/sparse-tensor.ts" {
  interface SparseTensor {
    /** One row for each stored value: its index in the dense tensor. */
    readonly indices: Tensor;
    /** The stored values. */
    readonly values: Tensor;
    /** The shape of the dense tensor that this stands for. */
    readonly denseShape: Tensor;
    /** The same cells, holding other values. */
    withValues(newValues: TensorLike): SparseTensor;
  }
}

function requireAgreement(indices: Tensor, axis: number, other: string, actual: Dim, fix: string): void {
  const expected = indices.shape.get(axis);
  if (expected === null || actual === null || expected === actual) return;
  throw new ValueError(
    `\`indices\` has ${count(expected, axis === 0 ? "row" : "column")}, but \`${other}\` has ${count(actual, "entry", "entries")}.`,
    { code: "sparse-parts-differ", path: [other], axis, expected, actual, fix },
    {
      marks: [
        { param: "indices", axis },
        { param: other, axis: 0 },
      ],
    },
  );
}

function checkValues(indices: Tensor, values: Tensor, name: string): void {
  requireRank(values, name, 1, 1, ValueError);
  requireAgreement(indices, 0, name, values.shape.get(0), "Give one index for each value.");
}

declare({
  name: "SparseTensor",
  pythonParams: "...",
  python: ["SparseTensor", "sparse.SparseTensor"],
  params: { indices: p.intsAs("int64"), values: p.dense, denseShape: p.intsAs("int64") },
  spec({ indices, values, denseShape }) {
    requireDtype({ param: "indices", value: indices }, ["int64"], ValueError);
    requireDtype({ param: "denseShape", value: denseShape }, ["int64"], ValueError);
    requireRank(indices, "indices", 2, 2, ValueError);
    requireRank(denseShape, "denseShape", 1, 1, ValueError);
    checkValues(indices, values, "values");
    requireAgreement(indices, 1, "denseShape", denseShape.shape.get(0), "Give each index one number for each axis.");
    return new SparseTensorSpec({ shape: knownCounts(denseShape, "denseShape", ValueError), dtype: values.dtype });
  },
  run: ({ indices, values, denseShape }, spec) => makeSparse(spec, { indices, values, denseShape }),
  origin: moved("values"),
});

for (const [at, part] of (["indices", "values", "denseShape"] as const).entries()) {
  defineGetter(SparseTensor, {
    name: `SparseTensor.${part}`,
    params: { self: p.sparse },
    spec: ({ self }) => self.spec.componentSpecs[at],
    run: ({ self }) => self.contents[part],
    known: ({ self }) => (part === "denseShape" ? self.shape.dims : null),
    origin: part === "values" ? moved("self") : fresh,
  });
}

defineMethod([SparseTensor], {
  name: "SparseTensor.withValues",
  pythonParams: "...",
  params: { self: p.sparse, newValues: p.dense },
  spec: ({ self, newValues }) => new SparseTensorSpec({ shape: self.shape, dtype: newValues.dtype }),
  run({ self, newValues }, spec) {
    checkValues(self.contents.indices, newValues, "newValues");
    return makeSparse(spec, { ...self.contents, values: newValues });
  },
  origin: moved("newValues"),
});

registerComposite<SparseTensor>(SparseTensorSpec, {
  toComponents: (value) => tuple(value.indices, value.values, value.denseShape),
  fromComponents: (_, components) => unrecorded(() => new SparseTensor(...(components as [Tensor, Tensor, Tensor]))),
});
