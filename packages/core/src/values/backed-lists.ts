// Another language's array is a literal: it takes its neighbour's dtype, and whatever reads nested lists can read it.
// But it may be as large as a tensor, so its lists are made only when they are read, and a conversion reads none.
import { TypedNumber } from "../dtypes/typed-number.ts";
import { checkSize, MAX_LIST_ITEMS } from "../errors/limits.ts";
import { readScalar, type TypedArray } from "../kernels/buffers/storage.ts";
import { makeTensor, type Tensor } from "./tensor.ts";

const backings = new WeakMap<object, Tensor>();

/** The tensor that `listsBackedBy` made this of, if it did. */
export function backingOf(value: unknown): Tensor | undefined {
  return backings.get(value as object);
}

/** The first value of a row states the dtype for all. */
export function itemOf({ storage, dtype }: Tensor, at: number): unknown {
  const value = readScalar(storage, dtype, at);
  return at === 0 && dtype !== "bool" ? new TypedNumber(value as number | bigint, dtype) : value;
}

const isIndex = (key: string): boolean => key[0] >= "0" && key[0] <= "9";

function fill(list: unknown[], tensor: Tensor): void {
  const { dtype, dims } = tensor;
  const [storage, inner] = [tensor.storage as TypedArray, dims.slice(1)];
  const step = storage.length / checkSize(dims[0], "list items", MAX_LIST_ITEMS);
  for (let at = 0; at < dims[0]; at++) {
    list[at] =
      inner.length === 0
        ? itemOf(tensor, at)
        : listsBackedBy(makeTensor(dtype, inner, storage.subarray(at * step, (at + 1) * step)));
  }
}

/** Nested lists of a tensor's values. Expects real numbers or bools, with at least one axis and one value. */
export function listsBackedBy(tensor: Tensor): unknown[] {
  const filled = (list: unknown[]): unknown[] => {
    if (list.length === 0) fill(list, tensor);
    return list;
  };
  const lists = new Proxy<unknown[]>([], {
    get(list, key) {
      if (key === "length") return tensor.dims[0];
      return (typeof key === "string" && isIndex(key) ? filled(list) : list)[key as never];
    },
    has: (list, key) => key in filled(list),
    ownKeys: (list) => Reflect.ownKeys(filled(list)),
    getOwnPropertyDescriptor: (list, key) => Reflect.getOwnPropertyDescriptor(filled(list), key),
  });
  backings.set(lists, tensor);
  return lists;
}
