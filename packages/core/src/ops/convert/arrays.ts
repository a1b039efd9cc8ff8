// Converts another language's arrays without reading their lists.
import { type DType, isComplex, isInteger } from "../../dtypes/dtype.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { joinStorage } from "../../kernels/buffers/copy.ts";
import { numbersOf, type TypedArray } from "../../kernels/buffers/storage.ts";
import { denseLevels } from "../../kernels/rows/level.ts";
import { backingOf, itemOf } from "../../values/backed-lists.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { checkFits, fits } from "./scalars.ts";

/** The tensor behind an array, or behind a list of arrays of one dtype and shape. */
export function backingOfAll(value: unknown): Tensor | undefined {
  if (!Array.isArray(value)) return undefined;
  const whole = backingOf(value);
  const first = whole ? undefined : backingOf(value[0]);
  if (first === undefined) return whole;
  const rows = value.map(backingOf);
  if (!rows.every((row) => row?.spec.isCompatibleWith(first))) return undefined;
  const storages = (rows as Tensor[]).map(({ storage }) => storage);
  return makeTensor(first.dtype, [rows.length, ...first.dims], joinStorage(storages));
}

/** The dtype that `value` infers. Integers in a list of arrays lose theirs, as those in any list do. */
export function dtypeOfBacking({ dtype, storage }: Tensor, value: unknown): DType {
  if (backingOf(value) || !isInteger(dtype)) return dtype;
  const isNarrow =
    (storage as TypedArray).BYTES_PER_ELEMENT < 4 || numbersOf(storage).every((each) => (each | 0) === each);
  return isNarrow ? "int32" : dtype === "uint64" ? dtype : "int64";
}

/** What `storeLists` would make of the lists that `backing` is behind. Null where only that can tell. */
export function convertBacking(backing: Tensor, dtype: DType, source: unknown, name?: string): Tensor | null {
  const { dtype: own, dims, storage } = backing;
  if (!fits(own, dtype)) {
    const [levels, rows] = [denseLevels(dims), [[itemOf(backing, 0)]]];
    checkFits({ source, name, levels, rows, numbers: null }, dtype);
  }
  if (isComplex(dtype)) return null;
  return dtype === own ? backing : makeTensor(dtype, dims, castStorage(storage as TypedArray, own, dtype));
}
