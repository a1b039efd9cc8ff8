import type { Rows } from "../../encoders/batching.ts";
import { ValueError } from "../../errors/errors.ts";
import * as p from "../../ops/params.ts";
import type { Param } from "../../values/op.ts";
import { SparseTensorSpec } from "../../values/sparse-tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import type { Value } from "../../values/value.ts";
import { HOLE } from "../blame/run.ts";
import { atLeast, dataset, defineStage } from "../declare.ts";
import { madeUp, runsOf } from "../groups.ts";
import type { Pass } from "../pass.ts";
import { type Trail, UNKNOWN_CARDINALITY, whenCounted } from "../stage.ts";
import type { Structure } from "../structure.ts";
import { fillersOf, hasKnownRows } from "../trail.ts";
import type { Leafwise, NameOption, RemainderOption } from "../types.ts";
import type { Row } from "./odd-members.ts";
import { rowStructure, rowsOf, staticRowCounts } from "./rows.ts";
import { batchedStructure, emitBatch, stacking } from "./stack.ts";

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Gives the rows of each element, one by one.
     * @example tf.data.Dataset.fromTensorSlices([[1, 2], [3, 4]]).unbatch() // 1, 2, 3, 4
     */
    unbatch(options?: NameOption): Dataset<Leafwise<E, "row">>;
    /**
     * Cuts and joins batches to another size, or to each of a list of sizes in turn.
     * @example tf.data.Dataset.range(6).batch(3).rebatch(2) // [0, 1], [2, 3], [4, 5]
     */
    rebatch(batchSize: number | readonly number[], options?: RemainderOption): Dataset<E>;
  }
}

function rowsFrom(pass: Pass): () => Required<Omit<Row, "batch">> | null {
  const pull = pass.input();
  let open: { rows: Rows<Value[]>; trail: Trail; fillers?: ReadonlySet<number> } | null = null;
  let part = 0;
  return () => {
    while (open === null || part === open.rows.length) {
      const element = pull();
      if (element === null) return null;
      open = { rows: rowsOf(element.trail.stage.structure, element.leaves, "unbatch"), trail: element.trail };
      if (pass.leavesHoles && hasKnownRows(element.trail)) open.fillers = fillersOf(element.trail);
      part = 0;
    }
    const own = part++;
    if (open.fillers?.has(own)) throw HOLE;
    return { leaves: open.rows.at(own), trail: open.trail, part: own };
  };
}

const rowsIn = (structure: Structure): Structure =>
  rowStructure(structure, "unbatch", "Unbatch only what has been batched.");

function rowsInEach(structure: Structure): Dim {
  return staticRowCounts(structure).find((rows) => rows !== null) ?? null;
}

defineStage({
  name: "unbatch",
  params: { self: dataset },
  structure: ({ self }) => rowsIn(self.structure),
  plan({ self }) {
    // TensorFlow does not count the rows of a sparse tensor.
    const isSparse = self.structure.specs.every((spec) => spec instanceof SparseTensorSpec);
    const each = isSparse ? null : rowsInEach(self.structure);
    return {
      cardinality: each ? whenCounted(self.stage, (length) => length * each) : UNKNOWN_CARDINALITY,
      open(pass) {
        const nextRow = rowsFrom(pass);
        return () => {
          const row = nextRow();
          return row && pass.emit(row.leaves, [row.trail], { parts: [row.part] });
        };
      },
    };
  },
});

const sizes: Param<number[]> = {
  convert(value, name, written) {
    const given = p.axes.convert(value, name, written);
    if (given.length > 0) return given.map((size) => atLeast(1, size, name));
    throw new ValueError(`\`${name}\` is an empty list.`, {
      code: "no-sizes",
      path: [name],
      fix: "Give at least one size.",
    });
  },
};

/** The size of every new batch, if it is certain: no batch is left short, or such a one is dropped. */
function rebatchedSize(structure: Structure, [size, ...others]: readonly number[], dropRemainder: boolean): Dim {
  if (others.some((other) => other !== size)) return null;
  const each = rowsInEach(structure);
  return dropRemainder || (each !== null && each % size === 0) ? size : null;
}

defineStage({
  name: "rebatch",
  params: { self: dataset, batchSize: sizes },
  options: { dropRemainder: p.flag },
  structure: ({ self: { structure }, batchSize, dropRemainder }) =>
    batchedStructure(rowsIn(structure), rebatchedSize(structure, batchSize, dropRemainder)),
  plan({ self: { structure }, batchSize, dropRemainder }) {
    const stack = stacking(rowsIn(structure), rebatchedSize(structure, batchSize, dropRemainder));
    return {
      cardinality: UNKNOWN_CARDINALITY,
      role: "stacks",
      open(pass) {
        const sizeOf = (): number => batchSize[pass.made % batchSize.length];
        const nextRun = runsOf(rowsFrom(pass), sizeOf, pass);
        return () => {
          const rows = madeUp(pass, nextRun(), sizeOf());
          return rows.length < (dropRemainder ? sizeOf() : 1) ? null : emitBatch(pass, rows, stack);
        };
      },
    };
  },
});
