// A dict of equally long columns, and what a lookup table or an adapted layer holds.
import { nestRules, resourceContentsOf } from "@rowsplit/core/internal";
import { type CellContent, clip } from "../shared/describe/cells.ts";
import type { Describer, Fit } from "../shared/describe/describer.ts";
import { typeName } from "../shared/describe/format.ts";
import { describeGrid, type GridSource, rowOf, tensorSource } from "../shared/describe/grid.ts";
import { foreignOf, spellsPython } from "../shared/describe/language.ts";
import { listSource } from "../shared/describe/preview.ts";
import { summaryAs, tensorOf } from "../shared/describe/tensor-of.ts";
import { rowAsText, treeOf } from "../shared/grid/tree.ts";
import { LIMITS } from "../shared/view/limits.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import { windowOf } from "../shared/view/window.ts";
import { describeStatistics } from "../statistics/describe.ts";
import { TABLE_LIMITS, type TableColumn, type TableView } from "./schema.ts";

interface Column {
  readonly key: unknown;
  readonly value: unknown;
  readonly source: GridSource;
}

/** A shorter dict is more likely a lesson on nests than data. Plain lists are that more often than tensors. */
const FEWEST_ROWS = { tensors: 3, lists: 5 };
const MOST_KEYS = 10_000;

function sourceOf(value: unknown): GridSource | undefined {
  const tensor = tensorOf(value);
  const source = tensor ? tensorSource(tensor) : listSource(value);
  return source && (source.rank === 1 || source.rank === 2) ? source : undefined;
}

/** In the order in which they were written, and not sorted as a nest's keys are. */
function columnsOf(dict: object): Column[] | undefined {
  const columns: Column[] = [];
  for (const [key, value] of dict instanceof Map ? dict : Object.entries(dict)) {
    const source = sourceOf(value);
    if (!source || source.sizeOf([]) !== (columns[0]?.source ?? source).sizeOf([])) return undefined;
    if (columns.push({ key, value, source }) > MOST_KEYS) return undefined;
  }
  return columns.length > 0 ? columns : undefined;
}

function tableOf(given: unknown): { columns: Column[]; fit: Fit; note?: string; rowName?: string } | undefined {
  const contents = resourceContentsOf(foreignOf(given)?.value ?? given);
  const dict = contents?.columns ?? (nestRules().open(given)?.kind === "dict" ? (given as object) : undefined);
  const columns = dict && columnsOf(dict);
  if (columns === undefined) return undefined;
  if (contents) return { columns, fit: "only", note: contents.note, rowName: contents.rowName };
  const rows = columns[0].source.sizeOf([]);
  if (rows < 2 || columns.length < 2) return undefined;
  const fewest = columns.some(({ value }) => Array.isArray(value)) ? FEWEST_ROWS.lists : FEWEST_ROWS.tensors;
  const isFlat = ({ source }: Column) => source.rank === 1 || (!source.raggedRank && source.sizeOf([0]) === 1);
  return { columns, fit: rows >= fewest && columns.some(isFlat) ? "best" : "possible" };
}

function cellAt(source: GridSource, row: number): CellContent {
  if (source.rank === 1) return source.cellAt([row]);
  const values = (columns: number) => treeOf(describeGrid(rowOf(source, row), { columns }));
  return {
    label: clip(
      rowAsText(values(5), (cell) => cell.label),
      LIMITS.label,
    ),
    text: clip(rowAsText(values(LIMITS.columns), (cell) => cell.text)),
  };
}

function describeTable(value: unknown, { focus = [] }: BaseRequest): TableView | undefined {
  const table = tableOf(value);
  if (table === undefined) return undefined;
  const { columns, note, rowName, fit } = table;
  const rows = columns[0].source.sizeOf([]);
  const [focusRow, focusColumn] = focus.map((at) => (Number.isInteger(at) ? at : undefined));
  const shownRows = windowOf(rows, TABLE_LIMITS.rows, focusRow);
  function describeColumn(at: number): TableColumn {
    const { key, value: own, source } = columns[at];
    const tensor = tensorOf(own);
    const shownKey = typeof key === "number" ? key : clip(String(key));
    return {
      at,
      key: shownKey,
      access: fit === "only" || shownKey !== key ? "none" : value instanceof Map ? "map" : "index",
      summary: tensor && summaryAs(own, tensor),
      statistics: tensor && fit !== "only" ? describeStatistics(tensor) : undefined,
      cells: shownRows.map((row) => ({ at: row, ...cellAt(source, row) })),
    };
  }
  const shown = windowOf(columns.length, TABLE_LIMITS.columns, focusColumn).map(describeColumn);
  return {
    kind: "table",
    type: fit === "only" || spellsPython() ? typeName(value) : "dict",
    rowName,
    rows,
    width: columns.length,
    columns: shown,
    note: note && clip(note),
  };
}

export default { describe: describeTable, fit: (value) => tableOf(value)?.fit } satisfies Describer<TableView>;
