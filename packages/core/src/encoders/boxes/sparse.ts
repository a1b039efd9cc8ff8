import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { listText } from "../../errors/words.ts";
import { Boxes, type SparseChunk } from "../../kernels/buffers/boxes.ts";
import { joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocate, int64sOf, zeroStorage } from "../../kernels/buffers/storage.ts";
import { denseLevels, indexOfItem, Level } from "../../kernels/rows/level.ts";
import { rowidsToSplits } from "../../kernels/rows/splits.ts";
import { childRuns } from "../../kernels/rows/tree.ts";
import { makeSparse, type SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { cannotBatch } from "../clash.ts";
import { stretchesOf } from "./chunks.ts";

/** Cutting into rows relies on the order of the indices, which a sparse tensor does not promise. */
function checkIndices(indices: BigInt64Array, denseShape: BigInt64Array): void {
  const rank = denseShape.length;
  for (let at = 0; at < indices.length; at += rank) {
    const [index, element] = [indices.subarray(at, at + rank), at / rank];
    const outside = index.findIndex((offset, axis) => offset < 0n || offset >= denseShape[axis]);
    const axis = at === 0 ? 0 : index.findIndex((offset, along) => offset !== indices[at - rank + along]);
    if (outside === -1 && (at === 0 || (axis !== -1 && index[axis] > indices[at - rank + axis]))) continue;
    const [found, fix] =
      outside === -1
        ? [
            `does not come after ${listText(indices.subarray(at - rank, at))}`,
            "List each cell once, in row-major order.",
          ]
        : [`lies outside the dense shape ${listText(denseShape)}`, "Enlarge `denseShape`, or drop that index."];
    throw new InvalidArgumentError(
      `Cannot cut this sparse tensor into rows: index ${element}, ${listText(index)}, ${found}.`,
      { code: outside === -1 ? "sparse-indices-unordered" : "sparse-index-outside", path: ["indices", element], fix },
    );
  }
}

/** One box for each index into the first `depth` axes. Expects a rank above `depth`. */
export function boxSparse({ contents, dtype }: SparseTensor, depth: number): Tensor {
  const [whole, shape] = [contents.indices.storage, contents.denseShape.storage] as BigInt64Array[];
  const values = contents.values.storage;
  if (depth > 0) checkIndices(whole, shape);
  const dims = Array.from(shape.subarray(0, depth), Number);
  const size = checkSize(productOf(dims));
  const owners = Int32Array.from({ length: values.length }, (_, entry) =>
    dims.reduce((box, length, axis) => box * length + Number(whole[entry * shape.length + axis]), 0),
  );
  const chunk: SparseChunk = {
    kind: "sparse",
    dtype,
    entries: Level.ragged(rowidsToSplits(owners, size)),
    indices: depth === 0 ? whole : whole.filter((_, at) => at % shape.length >= depth),
    values,
    denseShape: shape.subarray(depth),
  };
  return makeTensor("variant", dims, Boxes.of(chunk, size));
}

/**
 * The sparse tensors in the boxes, stacked in the shape of `boxed`; each axis is as long as the longest of theirs.
 * `emptyDims` stands in for their shape when there is no box.
 */
export function unboxSparse(boxed: Tensor, dtype: DType, emptyDims: readonly Dim[]): SparseTensor {
  const boxes = boxed.storage as Boxes;
  const stretches = stretchesOf(boxes, "sparse", dtype);
  const inner = stretches[0]?.chunk.denseShape.slice() ?? int64sOf(emptyDims.map((size) => size ?? 0));
  for (const { chunk, first } of stretches) {
    const actual = chunk.denseShape.length;
    if (actual !== inner.length) throw cannotBatch({ element: first, expected: inner.length, actual });
    for (const [axis, size] of chunk.denseShape.entries()) if (size > inner[axis]) inner[axis] = size;
  }
  const parts = stretches.map(({ chunk, rows }) => takeRuns(chunk.values, childRuns(chunk.entries, rows)));
  const values = parts.length === 0 ? zeroStorage(dtype, 0) : joinStorage(parts);
  const above = denseLevels(boxed.dims);
  const rank = above.length + inner.length;
  const indices = allocate("int64", values.length * rank) as BigInt64Array;
  for (let box = 0, to = 0; box < boxes.length; box++) {
    const [{ entries, indices: source }, row] = [boxes.chunkAt(box) as SparseChunk, boxes.rows[box]];
    const prefix = indexOfItem(above, above.length, box).map(BigInt);
    for (let entry = entries.start(row); entry < entries.start(row + 1); entry++) {
      for (const offset of prefix) indices[to++] = offset;
      for (let axis = 0; axis < inner.length; axis++) indices[to++] = source[entry * inner.length + axis];
    }
  }
  const denseShape = joinStorage([int64sOf(boxed.dims), inner]) as BigInt64Array;
  return makeSparse(new SparseTensorSpec({ shape: Array.from(denseShape, Number), dtype }), {
    indices: makeTensor("int64", [values.length, rank], indices),
    values: makeTensor(dtype, [values.length], values),
    denseShape: makeTensor("int64", [rank], denseShape),
  });
}
