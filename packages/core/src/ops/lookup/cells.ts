// Ops that give one value for each stored value of a dense, ragged or sparse tensor.
import type { DType } from "../../dtypes/dtype.ts";
import { quote } from "../../errors/words.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { numbersOf, readScalar, type Storage } from "../../kernels/buffers/storage.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import { textAt } from "../../kernels/strings/text.ts";
import { type AnySpec, type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { makeSparse, SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { makeTensor } from "../../values/tensor.ts";

export type Cells = AnyTensor | SparseTensor;

export function specWithDtype(like: Cells, dtype: DType): AnySpec | SparseTensorSpec {
  return like instanceof SparseTensor ? new SparseTensorSpec({ shape: like.shape, dtype }) : specLike(like, { dtype });
}

/** A tensor laid out as `like` is, with other values. */
export function withStorage(like: Cells, dtype: DType, storage: Storage): Cells {
  if (!(like instanceof SparseTensor)) return build(specLike(like, { dtype }), { levels: like.tree.levels, storage });
  const values = makeTensor(dtype, [storage.length], storage);
  return makeSparse(specWithDtype(like, dtype) as SparseTensorSpec, { ...like.contents, values });
}

export function indexOfCell(value: Cells, cell: number): number[] {
  const rank = value.shape.rank as number;
  if (!(value instanceof SparseTensor)) return indexOfItem(value.tree.levels, rank, cell);
  return Array.from(numbersOf(value.contents.indices.storage).subarray(cell * rank, (cell + 1) * rank));
}

/** One value as a message shows it. */
export function cellText(storage: Storage, dtype: DType, at: number): string {
  return storage instanceof ByteStrings ? quote(textAt(storage, at)) : String(readScalar(storage, dtype, at));
}

const SHOWN = 8;

/** The first few of `size` items. */
export function startText(size: number, itemText: (at: number) => string): string {
  const items = Array.from({ length: Math.min(size, SHOWN) }, (_, at) => itemText(at));
  return [...items, ...(size > SHOWN ? ["…"] : [])].join(", ");
}
