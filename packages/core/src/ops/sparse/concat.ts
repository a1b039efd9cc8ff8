import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { joinStorage } from "../../kernels/buffers/copy.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import { makeSparse, type SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { makeTensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { requireSameDtype, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { reorder } from "./dense.ts";

function joinedDims(shapes: readonly (readonly Dim[])[], axis: number, expands: boolean): Dim[] {
  const along = resolveAxis(axis, shapes[0].length, InvalidArgumentError);
  return shapes[0].map((_, at) => {
    const sizes = shapes.map((dims) => dims[at]);
    if (sizes.includes(null)) return null;
    const mustMatch = at !== along && !expands;
    const item = shapes.findIndex((dims) => dims.length !== shapes[0].length || (mustMatch && dims[at] !== sizes[0]));
    if (item === -1) return (sizes as number[]).reduce((a, b) => (at === along ? a + b : Math.max(a, b)));
    throw new InvalidArgumentError(
      `Cannot concatenate along axis ${along}: \`spInputs[0]\` has the shape ${shapeText(shapes[0])} and \`spInputs[${item}]\` has ${shapeText(shapes[item])}.`,
      {
        code: "sizes-differ",
        path: ["spInputs", item],
        fix: "Give them one rank, and the same sizes along the other axes or `expandNonconcatDims: true`.",
      },
      { marks: [0, item].map((marked) => ({ param: "spInputs", item: marked })) },
    );
  });
}

/**
 * Joins sparse tensors as the dense ones that they stand for, so a short row keeps its gap.
 * @example tf.sparse.concat(1, [tf.sparse.fromDense([[1, 0]]), tf.sparse.fromDense([[2]])])
 */
export const concat: (
  axis: number,
  spInputs: readonly SparseTensor[],
  options?: { expandNonconcatDims?: boolean },
) => SparseTensor = defineOp({
  name: "sparse.concat",
  params: { axis: p.int, spInputs: p.listOf(p.sparse) },
  options: { expandNonconcatDims: p.flag },
  spec({ axis, spInputs, expandNonconcatDims }) {
    if (spInputs.length === 0)
      throw new ValueError("`spInputs` is empty.", { code: "no-values", fix: "Give one sparse tensor or more." });
    const dtype = requireSameDtype(spInputs.map((value, item) => ({ param: "spInputs", item, value })));
    const shapes = spInputs.map(({ shape }) => shape.dims);
    const shape = shapes.every((dims) => dims !== null) ? joinedDims(shapes, axis, expandNonconcatDims) : null;
    return new SparseTensorSpec({ shape, dtype });
  },
  run({ axis, spInputs }, spec) {
    const dims = spec.shape.dims as number[];
    const along = axis < 0 ? axis + dims.length : axis;
    let end = 0;
    const indices = spInputs.flatMap(({ contents, shape }) => {
      const start = end;
      end += shape.get(along) as number;
      return Array.from(numbersOf(contents.indices.storage), (at, i) => (i % dims.length === along ? start + at : at));
    });
    const values = joinStorage(spInputs.map(({ contents }) => contents.values.storage));
    return reorder(
      makeSparse(spec, {
        indices: intTensor(indices, "int64", [values.length, dims.length]),
        values: makeTensor(spec.dtype, [values.length], values),
        denseShape: intTensor(dims, "int64"),
      }),
    );
  },
  origin: moved("spInputs"),
});
