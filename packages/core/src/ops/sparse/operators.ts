// Python's `*` and `/` on a sparse tensor. The dense side is broadcast, and only the stored cells are computed.

import { ValueError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { gatherNd } from "../array/gather-nd.ts";
import { badArgument } from "../bad-argument.ts";
import { requireSameDtype } from "../checks.ts";
import { broadcastTo } from "../dynamic-shape/broadcast.ts";
import { divide, multiply } from "../math/binary.ts";
import * as p from "../params.ts";

function requireBroadcasts(dense: readonly Dim[] | null, sparse: readonly Dim[] | null): void {
  if (dense === null || sparse === null) return;
  const extra = sparse.length - dense.length;
  const fits = (size: Dim, axis: number): boolean =>
    size === null || size === 1 || size === (sparse[extra + axis] ?? size);
  if (extra >= 0 && dense.every(fits)) return;
  const [expected, actual] = [shapeText(sparse), shapeText(dense)];
  throw badArgument(
    "y",
    `The dense side has the shape ${actual}, which does not broadcast to the sparse side's ${expected}.`,
    {
      code: "sizes-differ",
      expected,
      actual,
      fix: "Shapes line up from the right. To use one value for each row, make the dense side a column with `tf.expandDims`.",
    },
  );
}

for (const [name, combine] of Object.entries({ multiply, divide })) {
  defineComposite({
    name: `SparseTensor.${name}`,
    python: [],
    params: { x: p.sparse, y: p.filler("x") },
    run({ x, y }) {
      requireSameDtype(
        [
          { param: "x", value: x },
          { param: "y", value: y },
        ],
        ValueError,
      );
      requireBroadcasts(y.shape.dims, x.shape.dims);
      const stored = y.shape.rank === 0 ? y : gatherNd(broadcastTo(y, x.denseShape), x.indices);
      return x.withValues(combine(x.values, stored));
    },
  });
}
