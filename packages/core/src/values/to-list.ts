import { type DType, isComplex, isFloat, partDtype, type Scalar } from "../dtypes/dtype.ts";
import { InvalidArgumentError } from "../errors/errors.ts";
import { checkSize, MAX_LIST_ITEMS } from "../errors/limits.ts";
import type { ByteStrings } from "../kernels/buffers/byte-strings.ts";
import { complexText, readComplex } from "../kernels/buffers/complex.ts";
import { roundTo } from "../kernels/buffers/half.ts";
import { readScalar, type Storage } from "../kernels/buffers/storage.ts";
import type { Tree } from "../kernels/rows/tree.ts";

/** Values in arrays nested to any depth. */
export type NestedList<Item = Scalar> = Item | NestedList<Item>[];

const ITEMS_IN_TEXT = 60;

export function treeToList({ levels, storage }: Tree, dtype: DType): NestedList {
  if (dtype === "variant") {
    throw new InvalidArgumentError("A variant tensor cannot be listed: its cells are closed boxes.", {
      code: "variant-not-listable",
      fix: "Open them with `tf.rawOps.raggedTensorFromVariant`.",
    });
  }
  const items = levels.reduce((sum, level) => sum + level.nvals, 0);
  checkSize(items, "list items", MAX_LIST_ITEMS);
  const read = (item: number): NestedList =>
    isComplex(dtype) ? readComplex(storage as ByteStrings, dtype, item) : readScalar(storage, dtype, item);
  const listAt = (depth: number, item: number): NestedList => {
    if (depth === levels.length) return read(item);
    const list: NestedList[] = [];
    const end = levels[depth].start(item + 1);
    for (let child = levels[depth].start(item); child < end; child++) list.push(listAt(depth + 1, child));
    return list;
  };
  return listAt(0, 0);
}

/** The fewest digits that read back as the same value of `dtype`. */
export function shortestFloat(value: number, dtype: DType): number {
  if (!isFloat(dtype) || dtype === "float64" || !Number.isFinite(value) || value === 0) return value;
  for (let digits = 1; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    // Whole numbers keep all their digits, or the float16 65504 would read 65500.
    if (roundTo(dtype, rounded) === value && (dtype === "float32" || Math.abs(value) < 10 ** digits)) return rounded;
  }
  return Number(value.toPrecision(9));
}

/** A complex value, and its text with the fewest digits. */
export function shortestComplex(storage: Storage, dtype: DType, item: number): { parts: number[]; text: string } {
  const parts = readComplex(storage as ByteStrings, dtype, item).map((part) => shortestFloat(part, partDtype(dtype)));
  return { parts, text: complexText(parts) };
}

function scalarText(storage: Storage, dtype: DType, item: number): string {
  if (isComplex(dtype)) return shortestComplex(storage, dtype, item).text;
  const value = readScalar(storage, dtype, item);
  if (value instanceof Uint8Array) return `<${value.length} bytes>`;
  if (typeof value === "string") return dtype === "variant" ? value : JSON.stringify(value);
  return String(shortestFloat(value as number, dtype));
}

/** The first values as nested lists, for `toString`. */
export function treeToText({ levels, storage }: Tree, dtype: DType): string {
  let budget = ITEMS_IN_TEXT;
  const textAt = (depth: number, item: number): string => {
    budget--;
    if (depth === levels.length) return scalarText(storage, dtype, item);
    const parts: string[] = [];
    const end = levels[depth].start(item + 1);
    let child = levels[depth].start(item);
    while (child < end && budget > 0) parts.push(textAt(depth + 1, child++));
    return `[${(child < end ? [...parts, "..."] : parts).join(", ")}]`;
  };
  return textAt(0, 0);
}
