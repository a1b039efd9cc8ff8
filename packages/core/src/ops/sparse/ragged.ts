import type { IndexDType } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { Level } from "../../kernels/rows/level.ts";
import { multiplesOf, rowidsToSplits } from "../../kernels/rows/splits.ts";
import { build, specLike } from "../../values/any-tensor.ts";
import { defineMethod, defineStatic } from "../../values/define.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { type SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { denseSpec } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { sparseOf } from "./dense.ts";
import { SparseIndices } from "./indices.ts";

declare module "../../values/ragged-tensor.ts" {
  interface RaggedTensor {
    /** The same values as a sparse tensor, whose dense shape is this tensor's bounding shape. */
    toSparse(): SparseTensor;
  }
  namespace RaggedTensor {
    /** A sparse matrix as a ragged one. Each row's values must start in column 0 and have no gaps. */
    function fromSparse(stInput: SparseTensor, options?: { rowSplitsDtype?: IndexDType }): RaggedTensor;
  }
}

defineMethod([RaggedTensor], {
  name: "RaggedTensor.toSparse",
  params: { self: p.ragged },
  spec: ({ self }) => new SparseTensorSpec({ shape: self.shape.dims?.map(() => null) ?? null, dtype: self.dtype }),
  run: ({ self }) => sparseOf(self, multiplesOf(1, self.tree.storage.length), self.tree.storage),
  origin: moved("self"),
});

defineStatic(RaggedTensor, {
  name: "RaggedTensor.fromSparse",
  pythonParams: "... name row_splits_dtype",
  params: { stInput: p.sparse },
  options: { rowSplitsDtype: p.withDefault(p.indexDtype, "int64") },
  spec({ stInput: { shape, dtype }, rowSplitsDtype }) {
    if ((shape.rank ?? 2) === 2)
      return specLike(denseSpec([shape.get(0), null], dtype), { raggedRank: 1, splitsDtype: rowSplitsDtype });
    throw new ValueError(
      `\`fromSparse\` takes only a matrix, but the shape is ${shapeText(shape.dims)}.`,
      {
        code: "wrong-rank",
        path: ["stInput"],
        expected: 2,
        actual: shape.rank as number,
        fix: "Go through `tf.sparse.toDense` and `fromTensor`.",
      },
      { marks: [{ param: "stInput" }] },
    );
  },
  run({ stInput }, spec) {
    const indices = new SparseIndices(stInput, "stInput");
    indices.requireInBounds();
    indices.requireOrdered();
    const rowids = multiplesOf(1, indices.count).map((entry) => indices.at(entry, 0));
    const level = Level.ragged(rowidsToSplits(rowids, indices.dims[0]));
    const gap = rowids.findIndex((row, entry) => indices.at(entry, 1) !== entry - level.start(row));
    if (gap !== -1) {
      const fix = "A ragged row has no gaps. Fill them first with `tf.sparse.toDense`, or renumber the columns.";
      throw indices.fault(gap, `leaves a gap before it in row ${rowids[gap]}`, "sparse-row-has-gap", fix, 1);
    }
    return build(spec, { levels: [Level.uniform(1, level.nrows), level], storage: stInput.contents.values.storage });
  },
  origin: moved("stInput"),
});
