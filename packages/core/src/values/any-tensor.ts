import type { DType, IndexDType } from "../dtypes/dtype.ts";
import { storageOfNumbers } from "../kernels/buffers/storage.ts";
import { Level } from "../kernels/rows/level.ts";
import type { Tree } from "../kernels/rows/tree.ts";
import { RaggedTensor, RaggedTensorSpec } from "./ragged-tensor.ts";
import { denseSpec, makeTensor, Tensor, TensorSpec } from "./tensor.ts";
import type { Dim } from "./tensor-shape.ts";

/** A dense or a ragged tensor. */
export type AnyTensor = Tensor | RaggedTensor;
export type AnySpec = TensorSpec | RaggedTensorSpec;

/** What is known of a dense or ragged tensor without its values, in one form for both. A dense one has ragged rank 0. */
export interface Form {
  readonly dims: readonly Dim[] | null;
  readonly dtype: DType;
  readonly raggedRank: number;
  readonly splitsDtype: IndexDType;
}

export function isAnyTensor(value: unknown): value is AnyTensor {
  return value instanceof Tensor || value instanceof RaggedTensor;
}

export function formOf(source: AnyTensor | AnySpec): Form {
  const spec = isAnyTensor(source) ? source.spec : source;
  const ragged = spec instanceof RaggedTensorSpec;
  return {
    dims: spec.shape.dims,
    dtype: spec.dtype,
    raggedRank: ragged ? spec.raggedRank : 0,
    splitsDtype: ragged ? spec.rowSplitsDtype : "int64",
  };
}

/** The spec of a tensor like `source`, apart from `changes`. It is dense when no ragged axis is left. */
export function specLike(source: AnyTensor | AnySpec, changes: Partial<Form> = {}): AnySpec {
  const form = formOf(source);
  const {
    dims = form.dims,
    dtype = form.dtype,
    raggedRank = form.raggedRank,
    splitsDtype = form.splitsDtype,
  } = changes;
  const spec = isAnyTensor(source) ? source.spec : source;
  const sameAxes = dims === form.dims && raggedRank === form.raggedRank;
  if (raggedRank > 0) {
    if (sameAxes && dtype === form.dtype && splitsDtype === form.splitsDtype) return spec;
    return new RaggedTensorSpec({
      shape: sameAxes ? spec.shape : dims,
      dtype,
      raggedRank,
      rowSplitsDtype: splitsDtype,
    });
  }
  if (sameAxes && dtype === form.dtype && spec instanceof TensorSpec && spec.name === null) return spec;
  return denseSpec(dims, dtype);
}

/** A level as a static shape shows it: a partition is uniform only where the spec gives its size. */
function conform(level: Level, size: Dim, partitioned: boolean): Level {
  if (partitioned && size === null) return level.length === null ? level : Level.ragged(level.splits);
  if (level.length !== null) return level;
  return Level.uniform(level.nrows, size ?? (level.nrows === 0 ? 0 : level.rowLength(0)));
}

export function conformLevels(spec: AnySpec, levels: readonly Level[]): Level[] {
  const { dims, raggedRank } = formOf(spec);
  return levels.map((level, axis) => conform(level, dims?.[axis] ?? null, axis > 0 && axis <= raggedRank));
}

/**
 * The tensor that a kernel's tree stands for. `spec` decides its dtype and which axes are ragged, and the tree
 * supplies the sizes that the spec leaves open. Expects equal rows wherever the spec has a uniform axis.
 */
export function build(spec: AnySpec, tree: Tree): AnyTensor {
  const { dtype, raggedRank } = formOf(spec);
  const levels = conformLevels(spec, tree.levels);
  const sizes = levels.map((level) => level.length);
  const fits =
    spec.shape.dims?.length === sizes.length && sizes.every((size, axis) => size === spec.shape.dims?.[axis]);
  if (fits && spec instanceof TensorSpec && spec.name === null) return new Tensor(spec, tree.storage);
  if (raggedRank <= 0) return makeTensor(dtype, sizes as number[], tree.storage);
  const exact = fits ? spec : specLike(spec, { dims: sizes });
  return new RaggedTensor(exact as RaggedTensorSpec, { levels, storage: tree.storage });
}

/** Whole numbers as a vector, or in the shape `dims`. */
export function intTensor(numbers: ArrayLike<number>, dtype: DType, dims = [numbers.length]): Tensor {
  const shared = dtype === "int32" && numbers instanceof Int32Array;
  return makeTensor(dtype, dims, shared ? numbers : storageOfNumbers(dtype, numbers));
}

export function intScalar(number: number, dtype: DType): Tensor {
  return intTensor([number], dtype, []);
}
