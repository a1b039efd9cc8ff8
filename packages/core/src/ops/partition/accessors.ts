import type { IndexDType } from "../../dtypes/dtype.ts";
import { registerComposite } from "../../values/composite.ts";
import { defineMethod } from "../../values/define.ts";
import { unrecorded } from "../../values/dispatch.ts";
import { makePartition, RowPartition, RowPartitionSpec } from "../../values/row-partition.ts";
import type { Tensor } from "../../values/tensor.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { uniformLength, views } from "./views.ts";

declare module "../../values/row-partition.ts" {
  interface RowPartition {
    /** Where each row starts, and last where the final row ends. */
    rowSplits(): Tensor;
    /** How many values each row has. */
    rowLengths(): Tensor;
    /** Where each row starts. */
    rowStarts(): Tensor;
    /** Where each row ends. */
    rowLimits(): Tensor;
    /** The row of each value. */
    valueRowids(): Tensor;
    /** The position of each value within its row. */
    offsetsInRows(): Tensor;
    /** The number of rows. */
    nrows(): Tensor;
    /** The number of values. */
    nvals(): Tensor;
    /** The length of every row, or null unless the partition is uniform. */
    uniformRowLength(): Tensor | null;
    /** The same partition, with its encodings in another dtype. */
    withDtype(dtype: IndexDType): RowPartition;
  }
}

export const partition = p.checked<RowPartition>("a `RowPartition`", (value) => value instanceof RowPartition);

for (const [name, view] of Object.entries(views)) {
  defineMethod([RowPartition], {
    name: `RowPartition.${name}`,
    pythonParams: "...",
    params: { self: partition },
    spec: ({ self }) => view.spec(self.spec),
    run: ({ self }, spec) => view.read(self.level, spec),
    known: ({ self }) => view.known?.(self.spec) ?? null,
    origin: fresh,
  });
}

defineMethod([RowPartition], {
  name: "RowPartition.uniformRowLength",
  pythonParams: "...",
  params: { self: partition },
  spec: ({ self }) => uniformLength.spec(self.spec),
  run: ({ self }, spec) => uniformLength.read(self.level, spec),
  known: ({ self }) => [self.staticUniformRowLength],
  origin: fresh,
});

defineMethod([RowPartition], {
  name: "RowPartition.withDtype",
  pythonParams: "...",
  params: { self: partition, dtype: p.indexDtype },
  spec: ({ self: { spec }, dtype }) => new RowPartitionSpec(spec.nrows, spec.nvals, spec.uniformRowLength, dtype),
  run: ({ self, dtype }) => makePartition(self.level, dtype),
  origin: fresh,
});

registerComposite<RowPartition>(RowPartitionSpec, {
  toComponents: (value) => unrecorded(() => value.rowSplits()),
  fromComponents: (_, splits) => unrecorded(() => RowPartition.fromRowSplits(splits as Tensor)),
});
