import { type AnyTensor, formOf, itemOfIndex } from "@rowsplit/core/internal";
import { storedCell } from "../../shared/describe/cells.ts";
import { describeGrid, type GridWindow, tensorSource } from "../../shared/describe/grid.ts";
import type { Grid } from "../../shared/view/grid.ts";

/**
 * A window on `operand` as broadcasting stretches it to the shape of `result`, without making the stretched tensor.
 * A value is a copy everywhere but at its first place in the window. Undefined if no axis stretches.
 */
export function stretchedGrid(operand: AnyTensor, result: AnyTensor, window: GridWindow): Grid | undefined {
  const { levels, storage } = operand.tree;
  const shift = result.tree.levels.length - levels.length;
  const stretches = (axis: number) => axis < shift || levels[axis - shift].length === 1;
  if (shift < 0 || !result.tree.levels.some(({ length }, axis) => length !== 1 && stretches(axis))) return undefined;
  const seen = new Set<number>();
  const source = {
    ...tensorSource(result),
    cellAt(index: readonly number[]) {
      const entry = itemOfIndex(levels, index.map((at, axis) => (stretches(axis) ? 0 : at)).slice(shift));
      const copy = seen.has(entry) || undefined;
      seen.add(entry);
      return { ...storedCell(storage, operand.dtype, entry), entry, copy };
    },
    raggedRank: formOf(result).raggedRank,
  };
  return describeGrid(source, window);
}
