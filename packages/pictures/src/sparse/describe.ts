import { SparseTensor } from "@rowsplit/core/internal";
import type { Describer } from "../shared/describe/describer.ts";
import { entriesOf } from "../shared/describe/sparse-entries.ts";
import { sparseGrid, valueCell } from "../shared/describe/sparse-grid.ts";
import { summaryOf } from "../shared/describe/summary.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { windowOf } from "../shared/view/window.ts";
import type { SparseRequest, SparseView } from "./schema.ts";

function describeSparse(value: unknown, { focus, entry }: SparseRequest): SparseView | undefined {
  if (!(value instanceof SparseTensor)) return undefined;
  const entries = entriesOf(value);
  const wanted = entry !== undefined && Number.isInteger(entry) && entry >= 0 ? entry : undefined;
  const shown = windowOf(entries.count, LIMITS.entries, wanted ?? entries.firstFault);
  return {
    kind: "sparse",
    summary: summaryOf(value),
    grid: sparseGrid(value, { focus }),
    stored: entries.count,
    entry: wanted,
    entries: shown.map((at) => ({
      at,
      index: entries.indexOf(at),
      text: valueCell(value, at).text,
      fault: entries.faultOf(at),
    })),
    faults: { ...entries.faults },
  };
}

export default { describe: describeSparse } satisfies Describer<SparseView, SparseRequest>;
