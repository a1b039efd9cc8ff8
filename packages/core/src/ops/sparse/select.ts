// Ops that keep some of a sparse tensor's entries, or add some.
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { checkSize, MAX_RESULTS } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { bucketed } from "../../kernels/collections/distinct.ts";
import { nonzeroPositions } from "../../kernels/rows/mask.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { SparseTensor } from "../../values/sparse-tensor.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { type Tuple, tuple } from "../../values/tuple.ts";
import { requireOnePerAxis } from "../array/slice.ts";
import { badArgument } from "../bad-argument.ts";
import { knownCounts, requireDtype, requireRank, requireSameDtype, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { assemble, openSpec, relocate, requireSparseRank } from "./entries.ts";
import { SparseIndices } from "./indices.ts";

/**
 * Keeps the entries whose flag in `toRetain` is true.
 * @example tf.sparse.retain(tf.sparse.fromDense([5, 0, 7]), [false, true])
 */
export const retain: (spInput: SparseTensor, toRetain: TensorLike) => SparseTensor = defineOp({
  name: "sparse.retain",
  pythonParams: "...",
  params: { spInput: p.sparse, toRetain: p.denseOf("bool") },
  spec({ spInput, toRetain }) {
    requireRank(toRetain, "toRetain", 1, 1, ValueError);
    requireDtype({ param: "toRetain", value: toRetain }, ["bool"]);
    return spInput.spec;
  },
  run({ spInput, toRetain }) {
    const [indices, actual] = [new SparseIndices(spInput, "spInput"), toRetain.storage.length];
    if (actual !== indices.count) {
      const problem = `\`toRetain\` has ${count(actual, "flag")}, but the sparse tensor stores ${count(indices.count, "value")}.`;
      const fix = "Give one flag for each of its `values`.";
      throw badArgument(
        "toRetain",
        problem,
        { code: "wrong-length", expected: indices.count, actual, fix },
        ValueError,
      );
    }
    return relocate(spInput, nonzeroPositions(toRetain.storage), indices.dims, (entry, axis) =>
      indices.at(entry, axis),
    );
  },
  origin: moved("spInput"),
});

/**
 * The block of `size` that starts at `start`, cut short where the tensor ends.
 * @example tf.sparse.slice(tf.sparse.fromDense([[1, 0, 2], [0, 3, 0]]), [0, 1], [2, 5])
 */
export const slice: (spInput: SparseTensor, start: TensorLike, size: TensorLike) => SparseTensor = defineOp({
  name: "sparse.slice",
  params: { spInput: p.sparse, start: p.intsAs("int64"), size: p.intsAs("int64") },
  spec({ spInput, start, size }) {
    requireDtype({ param: "start", value: start }, ["int64"], ValueError);
    requireDtype({ param: "size", value: size }, ["int64"], ValueError);
    return openSpec(spInput.shape.rank, spInput.dtype);
  },
  run({ spInput, start, size }) {
    requireOnePerAxis({ start, size }, spInput.shape.rank);
    const indices = new SparseIndices(spInput, "spInput");
    const [starts, sizes] = [knownNumbers(start), knownCounts(size, "size")] as number[][];
    const dims = indices.dims.map((length, axis) => Math.max(Math.min(sizes[axis], length - starts[axis]), 0));
    const shifted = (entry: number, axis: number): number => indices.at(entry, axis) - starts[axis];
    const inside = multiplesOf(1, indices.count).filter((entry) =>
      sizes.every((length, axis) => shifted(entry, axis) >= 0 && shifted(entry, axis) < length),
    );
    return relocate(spInput, inside, dims, shifted);
  },
  origin: moved("spInput"),
});

/**
 * Cuts into `numSplit` parts along `axis`. Where the size does not divide, the first parts are one longer.
 * @example tf.sparse.split(tf.sparse.fromDense([[1, 0, 2]]), 2, 1)
 */
export const split: (spInput: SparseTensor, numSplit: number, axis: number) => SparseTensor[] = defineOp({
  name: "sparse.split",
  params: { spInput: p.sparse, numSplit: p.int, axis: p.int },
  spec({ spInput, numSplit }) {
    if (numSplit < 1)
      throw badArgument("numSplit", `\`numSplit\` is ${numSplit}.`, { code: "bad-size", fix: "Use 1 or more." });
    const length = checkSize(numSplit, "tensors", MAX_RESULTS);
    return Array.from({ length }, () => openSpec(spInput.shape.rank, spInput.dtype));
  },
  run({ spInput, numSplit, axis }, specs) {
    const indices = new SparseIndices(spInput, "spInput");
    const along = resolveAxis(axis, indices.dims.length, InvalidArgumentError);
    const length = indices.dims[along];
    if (numSplit > length) {
      const problem = `Cannot cut axis ${along}, of size ${length}, into ${numSplit} parts.`;
      throw badArgument("spInput", problem, { code: "too-few-values", axis: along, fix: "Ask for fewer parts." });
    }
    indices.requireInBounds();
    const [short, longer] = [Math.floor(length / numSplit), length % numSplit];
    const startOf = (part: number): number => part * short + Math.min(part, longer);
    const partOf = (at: number): number => Math.floor(at < startOf(longer) ? at / (short + 1) : (at - longer) / short);
    const parts = multiplesOf(1, indices.count).map((entry) => partOf(indices.at(entry, along)));
    const { items, splits } = bucketed(parts, numSplit);
    return specs.map((_, part) =>
      relocate(
        spInput,
        items.subarray(splits[part], splits[part + 1]),
        indices.dims.with(along, startOf(part + 1) - startOf(part)),
        (entry, at) => indices.at(entry, at) - (at === along ? startOf(part) : 0),
      ),
    );
  },
  origin: moved("spInput"),
});

/** For each entry of the filled matrix, its row and the entry that it copies: -1 for the default. */
function filledRows(spInput: SparseTensor): { rows: number[]; sources: number[]; empty: Uint8Array } {
  const indices = new SparseIndices(spInput, "spInput");
  indices.requireInBounds([0]);
  const rowids = multiplesOf(1, indices.count).map((entry) => indices.at(entry, 0));
  const { items, splits } = bucketed(rowids, indices.dims[0]);
  const [rows, sources, empty] = [[] as number[], [] as number[], new Uint8Array(indices.dims[0])];
  for (let row = 0; row < empty.length; row++) {
    empty[row] = Number(splits[row] === splits[row + 1]);
    for (const source of empty[row] ? [-1] : items.subarray(splits[row], splits[row + 1])) {
      rows.push(row);
      sources.push(source);
    }
  }
  return { rows, sources, empty };
}

/**
 * Stores `defaultValue` at the start of each row that has no entry. It also tells which rows those were.
 * @example tf.sparse.fillEmptyRows(tf.sparse.fromDense([[0, 7], [0, 0]]), -1)
 */
export const fillEmptyRows: (spInput: SparseTensor, defaultValue: TensorLike) => Tuple<[SparseTensor, Tensor]> =
  defineOp({
    name: "sparse.fillEmptyRows",
    params: { spInput: p.sparse, defaultValue: p.filler("spInput") },
    spec({ spInput, defaultValue }) {
      const operands = [
        { param: "spInput", value: spInput },
        { param: "defaultValue", value: defaultValue },
      ];
      requireSameDtype(operands, ValueError);
      requireRank(defaultValue, "defaultValue", 0, 0, InvalidArgumentError);
      requireSparseRank(spInput, "spInput", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
      return tuple(spInput.spec, denseSpec([spInput.shape.get(0)], "bool"));
    },
    run({ spInput, defaultValue }) {
      const [indices, { rows, sources, empty }] = [new SparseIndices(spInput, "spInput"), filledRows(spInput)];
      const all = joinStorage([defaultValue.storage, spInput.contents.values.storage]);
      const values = takeRuns(all, eachOf(Int32Array.from(sources, (source) => source + 1)));
      const filled = assemble(indices.dims, spInput.dtype, values, (at, axis) =>
        axis === 0 ? rows[at] : sources[at] < 0 ? 0 : indices.at(sources[at], axis),
      );
      return tuple(filled, makeTensor("bool", [empty.length], empty));
    },
    origin: {
      kind: "combined",
      prepare({ spInput }) {
        const { sources } = filledRows(spInput);
        return (cell, output) =>
          output === 1
            ? []
            : [sources[cell] < 0 ? { param: "defaultValue", cell: 0 } : { param: "spInput", cell: sources[cell] }];
      },
    },
  });
