// Which rows of a batch each row of a mapped batch was made from.

import { numbersOf } from "../../kernels/buffers/storage.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import { cellsOf } from "../../ops/origins.ts";
import { isAnyTensor } from "../../values/any-tensor.ts";
import { followingBack } from "../../values/chained-origins.ts";
import { collectingCalls, invoke, type Step, unrecorded } from "../../values/dispatch.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Value } from "../../values/value.ts";
import { mapValues, valuesIn } from "../../values/walk.ts";
import type { Traced } from "../functions/traced.ts";
import { keepsRows } from "../row-keeping.ts";
import type { Stage } from "../stage.ts";

/** Following runs the function again, which must not slow a preview down. */
const MOST_CELLS = 2 ** 18;
const MOST_ORIGINS = 256;

const hasCells = (value: Value): boolean => isAnyTensor(value) || value instanceof SparseTensor;

function sparseRows({ contents }: SparseTensor): number[] {
  const [indices, rank] = [numbersOf(contents.indices.storage), contents.indices.dims[1]];
  return Array.from({ length: contents.values.storage.length }, (_, entry) => indices[entry * rank]);
}

function rowOfCell(value: Value, cell: number): number | undefined {
  if (value instanceof SparseTensor) return sparseRows(value)[cell];
  return isAnyTensor(value) ? indexOfItem(value.tree.levels, value.tree.levels.length, cell)[0] : undefined;
}

/** The first and the last cell of a row. */
function endsOfRow(value: Value, row: number): number[] {
  if (value instanceof SparseTensor) return [sparseRows(value).indexOf(row)].filter((cell) => cell !== -1);
  if (!isAnyTensor(value) || row >= (value.shape.dims?.[0] ?? 0)) return [];
  const inner = value.tree.levels.slice(1);
  const [first, end] = [row, row + 1].map((item) => inner.reduce((at, level) => level.start(at), item));
  return first < end ? [first, end - 1] : [];
}

function stepsOf({ graph: { trace }, captures }: Traced, leaves: readonly Value[]): [Step[], Value[]] {
  const real = new Map<Value, Value>(trace.inputs.map((symbol, at) => [symbol, leaves[at]]));
  for (const [at, symbol] of trace.captures.entries()) real.set(symbol, captures[at]);
  const steps = trace.calls.map(({ op, args: symbolic, outputs }) => {
    const args = mapValues(symbolic, (value) => real.get(value) ?? value);
    const result = invoke(op, args);
    for (const [at, value] of valuesIn(result).entries()) real.set(outputs[at], value);
    return { op, args, place: null, result };
  });
  return [steps, trace.outputs.map((output) => real.get(output) ?? output)];
}

const quietly = <T>(body: () => T): T => collectingCalls(null, () => unrecorded(body));

/**
 * For the element that `stage` made of `leaves`, the rows of those that one of its rows holds values of. It names only
 * rows that it has followed a value to, and so none where it cannot follow.
 */
export function rowSourcesOf(stage: Stage, leaves: readonly Value[]): (row: number) => number[] {
  if (keepsRows(stage)) return (row) => [row];
  if (stage.captured) return () => [];
  const size = leaves.reduce((sum, leaf) => sum + (hasCells(leaf) ? cellsOf(leaf).length : 0), 0);
  const traced = stage.name === "map" ? (stage.call.args.mapFunc as Traced) : null;
  if (traced === null || size > MOST_CELLS || traced.graph.trace.calls.some(({ op }) => op.stateful)) return () => [];
  const [steps, outputs] = quietly(() => stepsOf(traced, leaves));
  const follow = followingBack(steps, (value) => leaves.includes(value));
  function* rowsOf(row: number): Iterable<number> {
    for (const output of outputs) {
      for (const end of endsOfRow(output, row)) {
        let left = MOST_ORIGINS;
        for (const [leaf, cell] of follow(output, end)) {
          const from = rowOfCell(leaf, cell);
          if (from !== undefined) yield from;
          if (--left === 0) break;
        }
      }
    }
  }
  return (row) => quietly(() => [...new Set(rowsOf(row))].sort((a, b) => a - b));
}
