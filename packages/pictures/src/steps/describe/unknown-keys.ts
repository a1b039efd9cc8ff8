// What fell out of vocabulary in a lookup's step.
import {
  type Call,
  isAnyTensor,
  itemOfIndex,
  type Lookups,
  lookupsOf,
  SparseTensor,
  unrecorded,
} from "@rowsplit/core/internal";
import { hasIndex } from "../../shared/describe/block.ts";
import { storedCell } from "../../shared/describe/cells.ts";
import { allRows, treeOf } from "../../shared/grid/tree.ts";
import type { Grid } from "../../shared/view/grid.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import type { StepView } from "../schema.ts";

/** The search for different unknown keys reads this many of them. */
const MOST_READ = 1000;

export function lookupsIn({ args: { self, keys, inputs } }: Call): Lookups | undefined {
  const asked = keys ?? inputs;
  const hasValues = (isAnyTensor(asked) || asked instanceof SparseTensor) && asked.placeholder === null;
  return hasValues ? unrecorded(() => lookupsOf(self, asked)) : undefined;
}

export function describeUnknown({ keys, isUnknown }: Lookups): StepView["unknown"] {
  const { storage } = keys instanceof SparseTensor ? keys.contents.values.tree : keys.tree;
  const labels = new Set<string>();
  let count = 0;
  for (let item = 0; item < storage.length; item++) {
    if (isUnknown(item) && count++ < MOST_READ) labels.add(storedCell(storage, keys.dtype, item).label);
  }
  const first = [...labels].slice(0, LIMITS.entries);
  return { count, keys: storage.length, first, hasMore: labels.size > first.length || count > MOST_READ };
}

/** `grid` shows the keys, or a result that has each key's answer in its place. */
export function markUnknown(grid: Grid, { keys, isUnknown }: Lookups): void {
  for (const { index, cells } of allRows(treeOf(grid))) {
    for (const cell of cells) {
      const place = grid.rank === 0 ? [] : [...index, cell.at];
      const isKey = isAnyTensor(keys) && place.length === keys.shape.rank && hasIndex(keys, place);
      const item = isKey ? itemOfIndex(keys.tree.levels, place) : keys instanceof SparseTensor ? cell.entry : undefined;
      if (item !== undefined && isUnknown(item)) cell.state = "unknown";
    }
  }
}
