// Ids as one-hot, multi-hot or count vectors.
import type { DType } from "../../dtypes/dtype.ts";
import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { allocate, int64sOf, type NumberArray, numbersOf } from "../../kernels/buffers/storage.ts";
import { splitsToRowids } from "../../kernels/rows/splits.ts";
import { oneHot } from "../../ops/array/one-hot.ts";
import { rankedDims } from "../../ops/checks.ts";
import { minimum, multiply } from "../../ops/math/binary.ts";
import { reduceSum } from "../../ops/math/reduce.ts";
import { cellsOf } from "../../ops/origins.ts";
import * as p from "../../ops/params.ts";
import { expandDims } from "../../ops/shape/expand-dims.ts";
import { squeeze } from "../../ops/shape/squeeze.ts";
import { fromDense } from "../../ops/sparse/dense.ts";
import { SparseIndices } from "../../ops/sparse/indices.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { makeSparse, SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { type Dim, productOf, shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import { innerOp } from "../define.ts";
import { castTo, type LayerTensor } from "../inputs.ts";
import { badOption } from "../params.ts";

export type VectorMode = "one_hot" | "multi_hot" | "count";

export interface Encoding {
  readonly mode: VectorMode;
  /** An id outside 0 to `depth - 1` is left out. */
  readonly depth: number;
  readonly dtype: DType;
  readonly sparse: boolean;
}

/** The axes of the result before its last, which has one vector for each id or for each row of ids. */
function outerDims(dims: readonly Dim[], mode: VectorMode): readonly Dim[] {
  return mode === "one_hot" ? dims : dims.slice(0, -1);
}

/** Which vector each id belongs to. */
function vectorsOf(ids: LayerTensor, mode: VectorMode): (cell: number) => number {
  if (mode === "one_hot") return (cell) => cell;
  if (ids.shape.rank !== 2) return () => 0;
  if (ids instanceof SparseTensor) {
    const indices = new SparseIndices(ids, "inputs");
    indices.requireInBounds();
    return (cell) => indices.at(cell, 0);
  }
  const rowids = splitsToRowids(ids.tree.levels[1].splits);
  return (cell) => rowids[cell];
}

/** The cell of the result that each id goes to, or -1. */
function targetsOf(ids: LayerTensor, { mode, depth }: Encoding): Float64Array {
  const vectorOf = vectorsOf(ids, mode);
  return Float64Array.from(numbersOf(cellsOf(ids)), (id, cell) =>
    id >= 0 && id < depth ? vectorOf(cell) * depth + id : -1,
  );
}

function storedCells(targets: Float64Array): Float64Array {
  const sorted = targets.toSorted();
  return sorted.filter((target, at) => target !== -1 && target !== sorted[at - 1]);
}

function sparseOf(cells: Float64Array, values: Tensor, dims: readonly number[]): SparseTensor {
  const indices = new Float64Array(checkSize(cells.length * dims.length));
  for (const [entry, cell] of cells.entries()) {
    for (let axis = dims.length - 1, rest = cell; axis >= 0; rest = Math.floor(rest / dims[axis--]))
      indices[entry * dims.length + axis] = rest % dims[axis];
  }
  return makeSparse(new SparseTensorSpec({ shape: dims, dtype: values.dtype }), {
    indices: makeTensor("int64", [cells.length, dims.length], int64sOf(indices)),
    values,
    denseShape: makeTensor("int64", [dims.length], int64sOf(dims)),
  });
}

/** Takes dense ids for `one_hot`, and otherwise ids of at most two axes. */
const tally: (inputs: LayerTensor, encoding: Encoding, weights: LayerTensor | null) => Tensor | SparseTensor = innerOp({
  name: "tally",
  params: { inputs: p.tensorOrSparse, encoding: p.anything as Param<Encoding>, weights: p.optional(p.tensorOrSparse) },
  spec({ inputs, encoding: { mode, depth, dtype, sparse } }) {
    const outer = outerDims(rankedDims(inputs, "inputs"), mode);
    if (!sparse) return denseSpec([...outer, depth], dtype);
    return new SparseTensorSpec({ shape: [...outer.map((size) => (mode === "one_hot" ? size : null)), depth], dtype });
  },
  run({ inputs, encoding, weights }) {
    const targets = targetsOf(inputs, encoding);
    const dims = [...outerDims(inputs.shape.asList(), encoding.mode), encoding.depth] as number[];
    const stored = encoding.sparse ? storedCells(targets) : null;
    const entries = stored && new Map(Array.from(stored, (cell, entry) => [cell, entry]));
    const sums = allocate("float64", stored?.length ?? productOf(dims)) as NumberArray;
    const amounts = weights && numbersOf(cellsOf(weights));
    for (const [cell, target] of targets.entries()) {
      const at = entries?.get(target) ?? target;
      if (at !== -1) sums[at] = encoding.mode === "count" ? sums[at] + (amounts?.[cell] ?? 1) : 1;
    }
    const values = makeTensor(
      encoding.dtype,
      stored ? [sums.length] : dims,
      castStorage(sums, "float64", encoding.dtype),
    );
    return stored ? sparseOf(stored, values, dims) : values;
  },
  origin: {
    kind: "reduced",
    prepare({ inputs, encoding, weights }) {
      const targets = targetsOf(inputs, encoding);
      const stored = encoding.sparse ? storedCells(targets) : null;
      const vectorOf = vectorsOf(inputs, encoding.mode);
      return function* (cell) {
        const vector = Math.floor((stored?.[cell] ?? cell) / encoding.depth);
        for (let source = 0; source < targets.length; source++) {
          if (vectorOf(source) !== vector) continue;
          yield { param: "inputs", cell: source };
          if (weights !== null) yield { param: "weights", cell: source };
        }
      };
    },
  },
});

function cannotEncode(ids: LayerTensor, { mode, sparse }: Encoding): Error {
  const asked = sparse && ids instanceof RaggedTensor ? `a sparse ${mode}` : mode;
  const axes = mode === "one_hot" ? "" : ` with ${ids.shape.rank} axes`;
  return new (ids instanceof RaggedTensor ? WrongTypeError : ValueError)(
    `This layer cannot give ${asked} output for a \`${ids[Symbol.toStringTag]}\`${axes}.`,
    {
      code: "not-dense",
      path: ["inputs"],
      fix: `Make it dense first, with \`${ids instanceof RaggedTensor ? "toTensor()" : "tf.sparse.toDense"}\`.`,
    },
  );
}

function encodeEach(ids: LayerTensor, encoding: Encoding, traced: TensorShape | null): LayerTensor {
  if (ids instanceof RaggedTensor && !encoding.sparse) return oneHot(ids, encoding.depth, { dtype: encoding.dtype });
  if (!(ids instanceof Tensor)) throw cannotEncode(ids, encoding);
  // Keras takes a column of ids for a batch of single ones, where the static shape shows that it is one.
  const dims = traced?.dims ?? rankedDims(ids, "inputs");
  if (encoding.sparse ? dims.includes(null) : dims.length > 1 && dims.at(-1) === null) {
    throw new WrongTypeError(
      `Keras cannot trace ${encoding.sparse ? "sparse " : ""}one_hot output for ids of the shape ${shapeText(dims)}, where a size is open.`,
      {
        code: "untraceable",
        path: ["inputs"],
        fix: "Use `tf.oneHot` on the ids, or fix the size with `tf.ensureShape`.",
      },
    );
  }
  const isColumn = dims.length > 1 && dims.at(-1) === 1;
  return tally(dims.length === 0 ? expandDims(ids, 0) : isColumn ? squeeze(ids, { axis: [-1] }) : ids, encoding, null);
}

/** `traced` is the static shape that the ids had when the layer was called. */
export function encode(
  ids: LayerTensor,
  encoding: Encoding,
  traced: TensorShape | null,
  weights: LayerTensor | null = null,
): LayerTensor {
  const { mode, depth, dtype, sparse } = encoding;
  if (mode === "one_hot") return encodeEach(ids, encoding, traced);
  if (rankedDims(ids, "inputs").length <= 2) return tally(ids, encoding, weights);
  if (ids instanceof SparseTensor || (sparse && ids instanceof RaggedTensor)) throw cannotEncode(ids, encoding);
  // With more axes, Keras still joins the ids along axis 1.
  const each = oneHot(ids, depth, { dtype });
  const weighted = weights === null ? each : multiply(each, expandDims(castTo(weights as Tensor, dtype), -1));
  const sums = reduceSum(weighted, { axis: 1 });
  const vectors = mode === "count" ? sums : minimum(sums, 1);
  return sparse ? fromDense(vectors as Tensor) : vectors;
}

export function requireVectorsIfSparse({ sparse, outputMode }: { sparse: boolean; outputMode: string }): void {
  if (sparse && outputMode === "int")
    throw badOption(
      "sparse",
      "`sparse` is for vectors, but this layer gives ids.",
      'Leave it out, or choose an `outputMode` such as "multi_hot".',
    );
}
