// The members of `tf.sets`. Each row along the last axis is one set.
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocateInts, compareValues, type Storage } from "../../kernels/buffers/storage.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { stridesOf } from "../../kernels/rows/strides.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { productOf, shapeText } from "../../values/tensor-shape.ts";
import { requireDtype, requireSameDtype } from "../checks.ts";
import { cellsOf } from "../origins.ts";
import * as p from "../params.ts";
import { assemble, openSpec, requireSparseRank } from "./entries.ts";
import { SparseIndices } from "./indices.ts";

type Sets = Tensor | SparseTensor;
type SetOp<Options = object> = (
  a: TensorLike | SparseTensor,
  b: TensorLike | SparseTensor,
  options?: Options & { validateIndices?: boolean },
) => SparseTensor;

const MEMBER_DTYPES = ["int8", "int16", "int32", "int64", "uint8", "uint16", "string"] as const;
const sets: Param<Sets> = {
  convert: (value, name, written) => (value instanceof SparseTensor ? value : p.dense.convert(value, name, written)),
};
const validateIndices = p.withDefault(p.bool, true);
const outerDims = (sets: Sets): number[] => (sets.shape.dims as number[]).slice(0, -1);

function checkSets(value: Sets, param: string): void {
  requireDtype({ param, value }, MEMBER_DTYPES, WrongTypeError);
  requireSparseRank(value, param, 2, Number.POSITIVE_INFINITY, InvalidArgumentError);
}

/** For each value, the number of its set. */
function rowsOf(sets: Sets, param: string, validate: boolean): number[] {
  const { length } = cellsOf(sets);
  if (!(sets instanceof SparseTensor))
    return Array.from({ length }, (_, cell) => Math.floor(cell / (sets.dims.at(-1) as number)));
  const [indices, strides] = [new SparseIndices(sets, param), stridesOf(outerDims(sets))];
  indices.requireInBounds();
  if (validate) indices.requireOrdered();
  return Array.from({ length }, (_, entry) =>
    strides.reduce((row, stride, axis) => row + stride * indices.at(entry, axis), 0),
  );
}

/** The distinct members of each set in order, as the first and the last cell that hold each. */
function membersOf(values: Storage, rows: readonly number[]): [first: number, last: number][] {
  const compare = (a: number, b: number): number => rows[a] - rows[b] || compareValues(values, a, b);
  const members: [number, number][] = [];
  for (const cell of multiplesOf(1, rows.length).sort((a, b) => compare(a, b) || a - b)) {
    const member = members.at(-1);
    if (member !== undefined && compare(member[0], cell) === 0) member[1] = cell;
    else members.push([cell, cell]);
  }
  return members;
}

interface Pair {
  readonly a: Sets;
  readonly b: Sets;
  readonly validateIndices: boolean;
  readonly aminusb?: boolean;
}

function defineSetOp(name: string, keeps: (inA: boolean, inB: boolean, args: Pair) => boolean, options = {}): Callable {
  /** The cells that the result copies, counting on from those of `a` through those of `b`. */
  function chosen(args: Pair): { values: Storage; rows: number[]; cells: Int32Array } {
    const { a, b } = args;
    const rows = rowsOf(a, "a", args.validateIndices).concat(rowsOf(b, "b", args.validateIndices));
    const [values, own] = [joinStorage([cellsOf(a), cellsOf(b)]), cellsOf(a).length];
    const kept = membersOf(values, rows).filter(([first, last]) => keeps(first < own, last >= own, args));
    return { values, rows, cells: Int32Array.from(kept, ([first]) => first) };
  }
  return defineOp({
    name: `sets.${name}`,
    pythonParams: "...",
    params: { a: sets, b: sets },
    options: { ...options, validateIndices },
    spec({ a, b }) {
      checkSets(a, "a");
      const dtype = requireSameDtype(
        [
          { param: "a", value: a },
          { param: "b", value: b },
        ],
        WrongTypeError,
      );
      if (a.shape.dims === null || b.shape.isCompatibleWith(a.shape.dims.with(-1, null)))
        return openSpec(a.shape.rank ?? b.shape.rank, dtype);
      throw new InvalidArgumentError(
        `The shapes ${shapeText(a.shape.dims)} and ${shapeText(b.shape.dims)} do not pair their sets up.`,
        { code: "sizes-differ", fix: "Give both the same sizes along every axis but the last." },
        { marks: [{ param: "a" }, { param: "b" }] },
      );
    },
    run(args) {
      const [{ values, rows, cells }, outer] = [chosen(args), outerDims(args.a)];
      const [columns, strides] = [allocateInts(cells.length), stridesOf(outer)];
      for (let at = 1; at < cells.length; at++)
        if (rows[cells[at]] === rows[cells[at - 1]]) columns[at] = columns[at - 1] + 1;
      const width = columns.reduce((most, column) => Math.max(most, column + 1), 0);
      return assemble([...outer, width], args.a.dtype, takeRuns(values, eachOf(cells)), (at, axis) =>
        axis === outer.length ? columns[at] : Math.floor(rows[cells[at]] / strides[axis]) % outer[axis],
      );
    },
    origin: {
      kind: "moved",
      prepare(args) {
        const [{ cells }, own] = [chosen(args), cellsOf(args.a).length];
        return (at) => [cells[at] < own ? { param: "a", cell: cells[at] } : { param: "b", cell: cells[at] - own }];
      },
    },
  });
}

/**
 * For each row, the values that both have, sorted.
 * @example tf.sets.intersection([[3, 1, 2]], [[2, 3, 9]])
 */
export const intersection: SetOp = defineSetOp("intersection", (inA, inB) => inA && inB);
/** For each row, the values that either has, sorted. */
export const union: SetOp = defineSetOp("union", () => true);
/** For each row, the values that only `a` has, sorted; or only `b`, if `aminusb` is false. */
export const difference: SetOp<{ aminusb?: boolean }> = defineSetOp(
  "difference",
  (inA, inB, { aminusb }) => (aminusb ? !inB : !inA),
  { aminusb: p.withDefault(p.bool, true) },
);

/** The number of distinct values in each row. */
export const size: (a: SparseTensor, options?: { validateIndices?: boolean }) => Tensor = defineOp({
  name: "sets.size",
  pythonParams: "...",
  params: { a: p.sparse },
  options: { validateIndices },
  spec({ a }) {
    checkSets(a, "a");
    return denseSpec(null, "int32");
  },
  run({ a, validateIndices }) {
    const [rows, counts] = [rowsOf(a, "a", validateIndices), allocateInts(productOf(outerDims(a)))];
    for (const [first] of membersOf(cellsOf(a), rows)) counts[rows[first]]++;
    return intTensor(counts, "int32", outerDims(a));
  },
  origin: {
    kind: "reduced",
    prepare({ a }) {
      const rows = rowsOf(a, "a", false);
      return (row) => rows.flatMap((own, cell) => (own === row ? { param: "a", cell } : []));
    },
  },
});
