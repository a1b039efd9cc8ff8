import { InvalidArgumentError } from "../../errors/errors.ts";
import { Boxes, type RaggedChunk } from "../../kernels/buffers/boxes.ts";
import { zeroStorage } from "../../kernels/buffers/storage.ts";
import { denseLevels, itemsAt, type Level } from "../../kernels/rows/level.ts";
import { joinTrees, type Tree, takeItems } from "../../kernels/rows/tree.ts";
import type { Form } from "../../values/any-tensor.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { cannotBatch, clashOf } from "../clash.ts";
import { stretchesOf, wrongContents } from "./chunks.ts";

const ONE_BOX = denseSpec([], "variant");

/** What boxes must hold: the dtypes and the ragged rank of one tensor. */
export type Contents = Omit<Form, "dims">;

/** One box for each item `depth` levels down. Expects that many uniform levels. `form` is the whole tensor's. */
export function boxTree({ levels, storage }: Tree, form: Contents, depth: number): Tensor {
  const chunk: RaggedChunk = {
    kind: "ragged",
    dtype: form.dtype,
    forest: { levels: depth === 0 ? levels : levels.slice(depth), storage },
    raggedRank: Math.max(form.raggedRank - depth, 0),
    splitsDtype: form.splitsDtype,
  };
  const boxes = Boxes.of(chunk, itemsAt(levels, depth));
  if (depth === 0) return new Tensor(ONE_BOX, boxes);
  const dims = levels.slice(0, depth).map((level) => level.rowLength(0));
  return makeTensor("variant", dims, boxes);
}

function checkPartitions(chunk: RaggedChunk, box: number, { raggedRank, splitsDtype }: Contents): void {
  if (chunk.raggedRank !== raggedRank) {
    const found = `what it holds has ragged rank ${chunk.raggedRank}, not ${raggedRank}`;
    const fix = "Ask for the ragged rank that was boxed. Boxing row by row takes 1 off it.";
    throw wrongContents(box, found, raggedRank, chunk.raggedRank, fix);
  }
  if (raggedRank > 0 && chunk.splitsDtype !== splitsDtype) {
    const found = `its row splits are ${chunk.splitsDtype}, not ${splitsDtype}`;
    throw wrongContents(box, found, splitsDtype, chunk.splitsDtype, "Ask for the dtype of row splits that was boxed.");
  }
}

/** Refuses boxes whose tensors differ in rank, or in size along an axis from `from` on. */
function checkShapes(boxes: Boxes, firsts: Iterable<number>, from: number): void {
  const first = boxes.dimsAt(0);
  for (const box of firsts) {
    const clash = clashOf(first, boxes.dimsAt(box), box, from);
    if (clash !== null) throw cannotBatch(clash);
  }
  if (first.length >= from) return;
  throw new InvalidArgumentError("Cannot open box 0: it holds a scalar, which cannot be a row of a ragged tensor.", {
    code: "scalar-row",
    element: 0,
    fix: "Box vectors, or ask for a ragged rank of 0 to stack the scalars densely.",
  });
}

/**
 * The tensors in the boxes, stacked in the shape of `boxed`. Unless `ragged`, they must all have one shape.
 * `emptyDims` stands in for their shape when there is no box.
 */
export function unboxTree(boxed: Tensor, contents: Contents, ragged: boolean, emptyDims: readonly Dim[]): Tree {
  const boxes = boxed.storage as Boxes;
  const above: Level[] = denseLevels(boxed.dims);
  if (boxes.length === 0) {
    const sizes = emptyDims.map((size) => size ?? 0);
    return { levels: [...above, ...denseLevels(sizes, 0)], storage: zeroStorage(contents.dtype, 0) };
  }
  const stretches = stretchesOf(boxes, "ragged", contents.dtype);
  for (const { chunk, first } of stretches) checkPartitions(chunk, first, contents);
  // Boxes of one chunk differ only in their partitioned axes, so one of them speaks for all.
  if (above.length > 0 && ragged)
    checkShapes(
      boxes,
      stretches.map(({ first }) => first),
      contents.raggedRank + 1,
    );
  else if (above.length > 0) checkShapes(boxes, boxes.rows.keys(), 0);
  const forests = stretches.map(({ chunk: { forest }, rows }) => {
    const whole = rows.starts.length === 1 && rows.starts[0] === 0 && rows.ends?.[0] === forest.levels[0]?.nrows;
    return whole ? forest : takeItems(forest, 0, rows, []);
  });
  const { levels, storage } = forests.length === 1 ? forests[0] : joinTrees(forests, 0);
  return { levels: [...above, ...levels], storage };
}
