// Dense, ragged and sparse tensors in the packed form, by the parts that TensorFlow itself shows of them.
import { asDType, type DType } from "../dtypes/dtype.ts";
import { openBox } from "../encoders/boxes/open.ts";
import { boxTree } from "../encoders/boxes/ragged.ts";
import { boxSparse } from "../encoders/boxes/sparse.ts";
import { checkDepth } from "../errors/limits.ts";
import { Boxes } from "../kernels/buffers/boxes.ts";
import { denseLevels, itemsAt, Level } from "../kernels/rows/level.ts";
import { type AnyTensor, build, formOf, isAnyTensor } from "../values/any-tensor.ts";
import { unrecorded } from "../values/dispatch.ts";
import { asIndexDType, type RaggedTensor, RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { SparseTensor } from "../values/sparse-tensor.ts";
import { makeTensor, Tensor } from "../values/tensor.ts";
import { bytesOf, packStorage, splitsIn, unpackStorage } from "./buffers.ts";
import { asCount, asList, malformed, type Packed, tagged } from "./packed.ts";

type Unpack = (packed: Packed) => unknown;

/** The values of `tensor`, in the shape `dims`. Those of a variant tensor are what each of its boxes holds. */
function packDense(tensor: AnyTensor, dims: readonly number[]): Packed {
  const { storage } = tensor.tree;
  const values =
    storage instanceof Boxes
      ? Array.from(storage.rows, (_, box) => packTensor(openBox(tensor, box).value))
      : packStorage(storage, tensor.dtype);
  return tagged("tensor", tensor.dtype, [...dims], values);
}

function packRagged(tensor: RaggedTensor): Packed {
  const { levels } = tensor.tree;
  const { raggedRank, splitsDtype } = formOf(tensor);
  const partitions = levels.slice(1, raggedRank + 1).map(({ splits, length }) => [bytesOf(splits), length]);
  const innerDims = levels.slice(raggedRank + 1).map(({ length }) => length as number);
  return tagged("ragged", packDense(tensor, [levels[raggedRank].nvals, ...innerDims]), splitsDtype, partitions);
}

export function packTensor(tensor: AnyTensor | SparseTensor): Packed {
  if (tensor instanceof Tensor) return packDense(tensor, tensor.dims);
  if (!(tensor instanceof SparseTensor)) return packRagged(tensor);
  const { indices, values, denseShape } = tensor.contents;
  return tagged("sparse", ...[indices, values, denseShape].map(packTensor));
}

function denseIn(value: unknown): Tensor {
  if (value instanceof Tensor) return value;
  throw malformed("a part of a ragged or sparse tensor is no dense tensor");
}

function boxOf(value: unknown): Boxes {
  if (value instanceof SparseTensor) return boxSparse(value, 0).storage as Boxes;
  if (isAnyTensor(value)) return boxTree(value.tree, formOf(value), 0).storage as Boxes;
  throw malformed("a variant holds no tensor");
}

export function unpackDense(unpack: Unpack, dtypeName: Packed, shape: Packed, values: Packed): Tensor {
  const dtype: DType = asDType(dtypeName);
  const dims = asList(shape).map(asCount);
  const size = itemsAt(denseLevels(dims), dims.length);
  if (dtype !== "variant") return makeTensor(dtype, dims, unpackStorage(values, dtype, size));
  const boxes = asList(values).map((value) => boxOf(unpack(value)));
  if (boxes.length !== size) throw malformed(`a variant tensor of ${size} boxes lists ${boxes.length}`);
  return makeTensor(dtype, dims, Boxes.join(boxes, new Int32Array(size)));
}

function levelOver(nvals: number, partition: Packed): Level {
  const [splits, length] = asList(partition);
  const level = Level.ragged(splitsIn(splits, nvals));
  if (length === null) return level;
  const uniform = Level.uniform(level.nrows, asCount(length));
  if (uniform.firstDifference(level) === -1) return uniform;
  throw malformed(`a uniform axis has a row whose length is not ${length}`);
}

export function unpackRagged(unpack: Unpack, flatValues: Packed, splitsDtype: Packed, partitions: Packed): AnyTensor {
  const { dtype, tree } = denseIn(unpack(flatValues));
  const raggedRank = asList(partitions).length;
  if (raggedRank === 0 || tree.levels.length === 0) throw malformed("a ragged tensor has no rows");
  const levels = tree.levels.slice(1);
  let items = tree.levels[0].nvals;
  checkDepth(raggedRank);
  for (let axis = raggedRank - 1; axis >= 0; axis--) {
    levels.unshift(levelOver(items, asList(partitions)[axis]));
    items = levels[0].nrows;
  }
  levels.unshift(Level.uniform(1, items));
  const [shape, rowSplitsDtype] = [levels.map(({ length }) => length), asIndexDType(splitsDtype, "rowSplitsDtype")];
  return build(new RaggedTensorSpec({ shape, dtype, raggedRank, rowSplitsDtype }), { levels, storage: tree.storage });
}

export function unpackSparse(unpack: Unpack, ...parts: Packed[]): SparseTensor {
  const [indices, values, denseShape] = [0, 1, 2].map((at) => denseIn(unpack(parts[at])));
  return unrecorded(() => new SparseTensor(indices, values, denseShape));
}
