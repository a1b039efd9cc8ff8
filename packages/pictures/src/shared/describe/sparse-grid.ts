import type { SparseTensor } from "@rowsplit/core/internal";
import type { Grid } from "../view/grid.ts";
import { type CellContent, storedCell } from "./cells.ts";
import { describeGrid, type GridWindow } from "./grid.ts";
import { entriesOf } from "./sparse-entries.ts";

const MISSING: CellContent = { label: "", text: "not stored", state: "missing" };

export function valueCell(sparse: SparseTensor, entry: number): CellContent {
  return storedCell(sparse.contents.values.storage, sparse.dtype, entry);
}

export function sparseGrid(sparse: SparseTensor, window: GridWindow): Grid {
  const entries = entriesOf(sparse);
  // Without a focus, a window on a large sparse tensor would most likely hold no value at all.
  const focus = window.focus ?? (entries.count > 0 ? entries.indexOf(0) : []);
  const gridOf = (cellAt: (index: readonly number[]) => CellContent) =>
    describeGrid(
      { rank: entries.dims.length, sizeOf: (index) => entries.dims[index.length], cellAt },
      { ...window, focus },
    );
  // A dry run lists the window's cells, so that unsorted entries are searched once for all of them.
  const cells: (readonly number[])[] = [];
  gridOf((index) => {
    cells.push(index);
    return MISSING;
  });
  const found = entries.find(cells);
  return gridOf((index) => {
    const entry = found.get(String(index));
    return entry === undefined ? MISSING : { ...valueCell(sparse, entry), entry };
  });
}
