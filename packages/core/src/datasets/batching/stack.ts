import { batchSpec, stackValues } from "../../encoders/batching.ts";
import { clashIn, clashOf } from "../../encoders/clash.ts";
import { unsupported } from "../../errors/errors.ts";
import { knownNumber } from "../../values/known.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { type Dataset, DatasetSpec } from "../dataset.ts";
import { atLeast } from "../declare.ts";
import { madeUp, runsOf } from "../groups.ts";
import type { Pass } from "../pass.ts";
import { type Element, type Plan, whenCounted } from "../stage.ts";
import type { Structure } from "../structure.ts";
import { type Column, clashRefusal } from "./clash.ts";
import { type Row, type Stacker, stackedWithout } from "./odd-members.ts";

/** The arguments that every batching stage has. */
export interface Batching {
  readonly self: Dataset;
  readonly batchSize: Tensor;
  readonly dropRemainder?: boolean;
}

/** The size that a spec can promise for every batch. */
export function staticSize({ batchSize, dropRemainder }: Batching): Dim {
  const size = dropRemainder ? knownNumber(batchSize) : null;
  return size === null || size < 1 ? null : size;
}

export function batchedStructure(rows: Structure, size: Dim): Structure {
  return rows.map((spec) => {
    if (!(spec instanceof DatasetSpec)) return batchSpec(spec, size);
    throw unsupported(
      "dataset-batch",
      "batches of datasets",
      "Batch inside each window, with `flatMap((w) => w.batch(n))`.",
    );
  });
}

/** `raggedBatch` converts its input first, which leaves each value in one box. */
function batchAxes({ stage }: Pass, member: Element): number {
  return stage.name === "raggedBatch" ? 0 : (member.batch?.axes ?? 0);
}

/** The sizes of the axes that earlier batching made, for a value that travels in boxes. */
function boxedSizes(value: Value, axes: number): Dim[] {
  if (value instanceof RaggedTensor) return value.tree.levels.slice(0, axes).map((level) => level.rowLength(0));
  return value instanceof SparseTensor ? value.shape.asList().slice(0, axes) : [];
}

/** Batches of ragged rows cannot be batched again unless they are equally long, although the result could be ragged. */
function checkBoxes(column: Column, values: readonly Value[]): void {
  const axes = batchAxes(column.pass, column.members[0]);
  if (axes === 0) return;
  const first = boxedSizes(values[0], axes);
  for (const [at, value] of values.entries()) {
    const clash = clashOf(first, boxedSizes(value, axes), at);
    if (clash !== null) throw clashRefusal(column, clash);
  }
}

/** One leaf of all the members, stacked as values of `spec`. */
export function stackColumn(column: Column, spec: TypeSpec, size: Dim = null): Value {
  const values = column.members.map(({ leaves }) => leaves[column.leaf]);
  checkBoxes(column, values);
  try {
    return stackValues(spec, values, size);
  } catch (error) {
    const clash = clashIn(error);
    throw clash === null ? error : clashRefusal(column, clash);
  }
}

export function stacking({ specs }: Structure, size: Dim): Stacker {
  return (pass, members) => ({ leaves: specs.map((spec, leaf) => stackColumn({ pass, members, leaf }, spec, size)) });
}

/** In a check, each hole and each odd member is replaced by a good one, so that later stages get the batch that they expect. */
export function emitBatch(pass: Pass, given: readonly (Row | null)[], stack: Stacker): Element {
  const { members, fillers, stacked } = stackedWithout(pass, given, stack);
  const element = pass.emit(
    stacked.leaves,
    members.map(({ trail }) => trail),
    {
      parts: members[0].part === undefined ? undefined : members.map(({ part }) => part as number),
      batch: { unpadded: stacked.unpadded, axes: batchAxes(pass, members[0]) + 1 },
    },
  );
  if (fillers) Object.assign(element.trail, { fillers, rows: members.length - fillers.size });
  return element;
}

/** Batches of neighbouring elements. */
export function batchPlan({ self, batchSize, dropRemainder }: Batching, stack: Stacker): Plan {
  const size = atLeast(1, batchSize, "batchSize");
  return {
    cardinality: whenCounted(self.stage, (length) => (dropRemainder ? Math.floor : Math.ceil)(length / size)),
    role: "stacks",
    open(pass) {
      const nextRun = runsOf(pass.input(), () => size, pass);
      return () => {
        const members = madeUp(pass, nextRun(), size);
        if (members.length >= (dropRemainder ? size : 1)) return emitBatch(pass, members, stack);
        for (const member of members) if (member) pass.drop(member);
        return null;
      };
    },
  };
}
