// The origin rules that many ops share.

import type { Storage } from "../kernels/buffers/storage.ts";
import { type CellMap, valuesAt } from "../kernels/rows/cell-map.ts";
import { multiplesOf } from "../kernels/rows/splits.ts";
import { type AnyTensor, build, isAnyTensor, specLike } from "../values/any-tensor.ts";
import type { Args, Origin, OriginRule } from "../values/op.ts";
import { makeSparse, SparseTensor, SparseTensorSpec } from "../values/sparse-tensor.ts";
import { Tensor } from "../values/tensor.ts";
import type { Value } from "../values/value.ts";
import { mapValues, valuesIn } from "../values/walk.ts";

export { fresh, unfollowed } from "../values/define.ts";

/** The values that a tensor's cells are counted over. */
export function cellsOf(value: Value): Storage {
  if (value instanceof Tensor) return value.storage;
  return value instanceof SparseTensor ? value.contents.values.storage : (value as AnyTensor).tree.storage;
}

/** A tensor of the same layout whose cells hold `first`, `first + 1` and so on. */
export function numbered<T extends Value>(value: T, first: number): T {
  if (value instanceof SparseTensor) {
    const spec = new SparseTensorSpec({ shape: value.shape, dtype: "int32" });
    return makeSparse(spec, {
      ...value.contents,
      values: numbered<Tensor>(value.contents.values, first),
    }) as Value as T;
  }
  if (!isAnyTensor(value)) return value;
  const storage = multiplesOf(1, cellsOf(value).length, first);
  return build(specLike(value, { dtype: "int32" }), { levels: value.tree.levels, storage }) as Value as T;
}

/** For an op that only moves the values of `carried` around: runs it again on tensors of cell numbers. */
export function moved(...carried: string[]): OriginRule<Args> {
  return {
    kind: "moved",
    carried,
    prepare(args, _, rerun) {
      const sources: { param: string; item?: number; first: number }[] = [];
      // Numbering starts at 1, so that the zeros an op pads with belong to no cell.
      let next = 1;
      const renumbered = { ...args };
      for (const param of carried) {
        let item = 0;
        renumbered[param] = mapValues(args[param], (value) => {
          sources.push({ param, item: Array.isArray(args[param]) ? item++ : undefined, first: next });
          const first = next;
          next += cellsOf(value).length;
          return numbered(value, first);
        });
      }
      const outputs = valuesIn(rerun(renumbered)).map((output) => cellsOf(output) as Int32Array);
      return (cell, output) => {
        const number = outputs[output][cell];
        const source = sources.findLast(({ first }) => first <= number);
        return source === undefined ? [] : [{ param: source.param, item: source.item, cell: number - source.first }];
      };
    },
  };
}

/** For an op whose result cell `i` comes from cell `i` of `param`. */
export function sameCell(param: string): OriginRule<Args> {
  return { kind: "combined", cellwise: true, prepare: () => (cell) => [{ param, cell }] };
}

/** The cells of `param` that `targets` sends to `target`, in order. */
export function* cellsSentTo(param: string, targets: CellMap, target: number): Iterable<Origin> {
  for (const cell of valuesAt(targets, target)) yield { param, cell };
}
