import type { IndexDType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import * as p from "../../ops/params.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { type Tensor, TensorSpec } from "../../values/tensor.ts";
import { dataset, defineStage, parallelOptions, tunable } from "../declare.ts";
import type { Structure } from "../structure.ts";
import type { Batched, Count, Leafwise, ParallelOptions, RemainderOption } from "../types.ts";
import { batchedStructure, batchPlan, stacking, staticSize } from "./stack.ts";

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Stacks neighbouring elements along a new axis 0. Dense values must have equal shapes; for those that do not, use
     * `paddedBatch` or `raggedBatch`.
     * @example tf.data.Dataset.range(5).batch(2) // [0, 1], [2, 3], [4]
     */
    batch(batchSize: Count, options?: RemainderOption & ParallelOptions): Dataset<Batched<E>>;
    /**
     * Like `batch`, but a dense value whose spec leaves a size open becomes ragged. The spec decides, not the data: one
     * that is fully known, or of unknown rank, stays dense.
     * @example tf.data.Dataset.range(1, 4).map((n) => tf.range(n)).raggedBatch(3) // [[0], [0, 1], [0, 1, 2]]
     */
    raggedBatch(
      batchSize: Count,
      options?: RemainderOption & { rowSplitsDtype?: IndexDType },
    ): Dataset<[E] extends [Tensor | RaggedTensor] ? RaggedTensor : Leafwise<E, "ragged">>;
  }
}

defineStage({
  name: "batch",
  params: { self: dataset, batchSize: p.intScalar },
  options: { dropRemainder: p.flag, ...parallelOptions },
  structure: (args) => batchedStructure(args.self.structure, staticSize(args)),
  plan(args) {
    tunable(1, args.numParallelCalls, "numParallelCalls");
    return batchPlan(args, stacking(args.self.structure, staticSize(args)));
  },
});

/** Every axis up to the last one of unknown size becomes a partition. */
function asRaggedRows(structure: Structure, rowSplitsDtype: IndexDType): Structure {
  return structure.map((spec) => {
    if (!(spec instanceof TensorSpec)) return spec;
    const { shape, dtype } = spec;
    const raggedRank = shape.dims?.lastIndexOf(null) ?? -1;
    if (raggedRank > 0 && rowSplitsDtype === "int32") {
      throw new InvalidArgumentError(
        `TensorFlow cannot give int32 splits to a batch of \`${spec}\`, which has more than one ragged axis.`,
        {
          code: "splits-dtypes-differ",
          path: ["rowSplitsDtype"],
          fix: "Leave `rowSplitsDtype` out, and convert each batch with `withRowSplitsDtype` in a `map`.",
        },
      );
    }
    return raggedRank === -1 ? spec : new RaggedTensorSpec({ shape, dtype, raggedRank, rowSplitsDtype });
  });
}

defineStage({
  name: "raggedBatch",
  params: { self: dataset, batchSize: p.intScalar },
  options: { dropRemainder: p.flag, rowSplitsDtype: p.withDefault(p.indexDtype, "int64") },
  structure: (args) => batchedStructure(asRaggedRows(args.self.structure, args.rowSplitsDtype), staticSize(args)),
  plan(args, { specs }) {
    // The traced spec says what is ragged, even where a replay has given this stage a narrower input.
    const rows = args.self.structure.map((spec, leaf) => {
      const batched = specs[leaf];
      return batched instanceof RaggedTensorSpec ? batched.unbatch() : spec;
    });
    return batchPlan(args, stacking(rows, staticSize(args)));
  },
});
