// Reading and replacing the values under a ragged tensor's partitions.

import type { IndexDType } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { Level } from "../../kernels/rows/level.ts";
import type { Tree } from "../../kernels/rows/tree.ts";
import { type AnySpec, type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineGetter, defineMethod } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { requireRank } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

declare module "../../values/ragged-tensor.ts" {
  interface RaggedTensor {
    /** The rows joined end to end: this tensor without its outermost partition. */
    readonly values: Tensor | RaggedTensor;
    /** The dense tensor under all the partitions. */
    readonly flatValues: Tensor;
    /** The same outermost partition over other values. */
    withValues(newValues: AnyTensorLike): RaggedTensor;
    /** The same partitions over other flat values. */
    withFlatValues(newValues: AnyTensorLike): RaggedTensor;
    /** The same tensor, with its row splits in another dtype. */
    withRowSplitsDtype(dtype: IndexDType): RaggedTensor;
  }
}

/** The spec of what lies under the first `partitions` partitions. */
function specBelow(self: RaggedTensor, partitions: number): AnySpec {
  const { dims } = self.shape;
  return specLike(self, {
    dims: dims && [productOf(dims.slice(0, partitions + 1)), ...dims.slice(partitions + 1)],
    raggedRank: self.raggedRank - partitions,
  });
}

function treeBelow({ levels, storage }: Tree, partitions: number): Tree {
  return { levels: [Level.uniform(1, levels[partitions].nvals), ...levels.slice(partitions + 1)], storage };
}

function requireOneRowPerValue(expected: number, actual: number): void {
  if (expected === actual) return;
  throw new ValueError(
    `The partitions cover ${count(expected, "value")}, but the new values have ${actual} along axis 0.`,
    {
      code: "wrong-value-count",
      path: ["newValues"],
      axis: 0,
      expected,
      actual,
      fix: "Give one new value for each old one.",
    },
    { marks: [{ param: "newValues", axis: 0 }] },
  );
}

function defineLayer(getter: string, setter: string, partitionsOf: (self: RaggedTensor) => number): void {
  defineGetter(RaggedTensor, {
    name: `RaggedTensor.${getter}`,
    params: { self: p.ragged },
    spec: ({ self }) => specBelow(self, partitionsOf(self)),
    run: ({ self }, spec) => build(spec, treeBelow(self.tree, partitionsOf(self))),
    origin: moved("self"),
  });
  defineMethod([RaggedTensor], {
    name: `RaggedTensor.${setter}`,
    pythonParams: "...",
    params: { self: p.ragged, newValues: p.tensor },
    spec({ self, newValues }) {
      requireRank(newValues, "newValues", 1, Number.POSITIVE_INFINITY, ValueError);
      const [kept, inner] = [partitionsOf(self), formOf(newValues)];
      const dims = self.shape.dims && inner.dims && [...self.shape.dims.slice(0, kept + 1), ...inner.dims.slice(1)];
      return specLike(self, { dims, dtype: inner.dtype, raggedRank: kept + inner.raggedRank });
    },
    run({ self, newValues }, spec): AnyTensor {
      const [outer, { levels, storage }] = [self.tree.levels.slice(0, partitionsOf(self) + 1), newValues.tree];
      requireOneRowPerValue(outer[outer.length - 1].nvals, levels[0].nvals);
      return build(spec, { levels: [...outer, ...levels.slice(1)], storage });
    },
    origin: moved("newValues"),
  });
}

defineLayer("values", "withValues", () => 1);
defineLayer("flatValues", "withFlatValues", (self) => self.raggedRank);

defineMethod([RaggedTensor], {
  name: "RaggedTensor.withRowSplitsDtype",
  pythonParams: "...",
  params: { self: p.ragged, dtype: p.indexDtype },
  spec: ({ self, dtype }) => specLike(self, { splitsDtype: dtype }),
  run: ({ self }, spec) => build(spec, self.tree),
  origin: moved("self"),
});
