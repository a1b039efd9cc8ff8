import { allRows, type RowNode } from "../shared/grid/tree.ts";
import { isGap, withGaps } from "../shared/view/window.ts";
import { textWidth } from "../shared/words/text.ts";
import { type Encoding, ROW_ENTRIES, splitsAround } from "./encodings.ts";
import type { Lengths } from "./schema.ts";

export interface PanelEntry {
  readonly at: number;
  readonly text: string;
  /** Whether it belongs to the row that the panel is about. */
  readonly lit: boolean;
  readonly kind?: "gap" | "padding";
}

const ENTRY_FONT = 11;
const GAP_WIDTH = 12;
/** More entries than any panel has room for. */
const MOST_ENTRIES = 16;

export function entryWidth({ text, kind }: PanelEntry): number {
  return kind === "gap" ? GAP_WIDTH : Math.max(19, textWidth(text, ENTRY_FONT) + 6) + 2;
}

/** The entries nearest to position `centre` that fit, of a list of `size`. */
function fit(entries: readonly PanelEntry[], size: number, centre: number, room: number): PanelEntry[] {
  const distance = ({ at, lit }: PanelEntry) => Math.abs(at - centre) + (lit ? 0 : MOST_ENTRIES);
  const nearest = entries.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_ENTRIES);
  for (; ; nearest.pop()) {
    const parts = withGaps(
      nearest.toSorted((a, b) => a.at - b.at),
      size,
    );
    const shown = parts.map(
      (part): PanelEntry => (isGap(part) ? { at: part.from, text: "…", lit: false, kind: "gap" } : part),
    );
    if (nearest.length <= 1 || shown.reduce((sum, entry) => sum + entryWidth(entry), 0) <= room) return shown;
  }
}

function firstPositions(size: number): number[] {
  return Array.from({ length: Math.min(size, MOST_ENTRIES) }, (_, at) => at);
}

/** Each encoding of one partition, around `row`, or from its start when no row is pointed at. */
export function panelLines(root: RowNode, partition: Lengths, row: RowNode | undefined, room: number) {
  const { axis, nrows, nvals } = partition;
  const rows = allRows(root).filter(({ index }) => index.length === axis);
  const entry = (at: number, value: number, lit: boolean): PanelEntry => ({ at, text: String(value), lit });
  const perRow = (name: keyof typeof ROW_ENTRIES) => {
    const entries = rows.map((each) => entry(each.item, ROW_ENTRIES[name](each), each === row));
    return fit(entries, nrows, row?.item ?? 0, room);
  };
  const splits = splitsAround(rows).map((split) =>
    entry(
      split.at,
      split.value,
      split.rows.some((each) => each === row),
    ),
  );
  const rowids = rows.flatMap((each) => {
    // A row before the pointed one shows its last entries, which are the ones next to it.
    const skipped = row && each.item < row.item ? Math.max(0, each.size - MOST_ENTRIES) : 0;
    return firstPositions(each.size).map((at) => entry(each.start + skipped + at, each.item, each === row));
  });
  return {
    rowSplits: fit(splits, nrows + 1, row?.item ?? 0, room),
    rowLengths: perRow("rowLengths"),
    valueRowids: fit(rowids, nvals, row?.start ?? 0, room),
    rowStarts: perRow("rowStarts"),
    rowLimits: perRow("rowLimits"),
  } satisfies Record<Encoding, PanelEntry[]>;
}

/** `row` as `toTensor()` would pad it. A row of rows shows a box for each. */
export function paddedLine(row: RowNode, longest: number, room: number): PanelEntry[] {
  const stored = [...row.cells, ...row.rows].map((item) => {
    const label = "rows" in item ? "[…]" : item.label;
    return { at: item.at, text: label.length > 8 ? `${label.slice(0, 7)}…` : label, lit: true };
  });
  const padding = firstPositions(longest - row.size).map(
    (at): PanelEntry => ({ at: row.size + at, text: "", lit: true, kind: "padding" }),
  );
  return fit([...stored, ...padding], longest, row.size, room);
}
