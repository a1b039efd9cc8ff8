import { INDEX_FONT } from "../shared/grid/columns.ts";
import type { RowNode } from "../shared/grid/tree.ts";
import { linkDown } from "../shared/parts/links.ts";
import { type Index, startsWith } from "../shared/view/paths.ts";
import { textWidth } from "../shared/words/text.ts";
import { type Encoding, ROW_ENTRIES, splitsAround } from "./encodings.ts";
import type { Lengths } from "./schema.ts";
import { spread } from "./spread.ts";

/** What a partition cuts: the flat values, or the rows of the partition inside it. */
export interface Above {
  /** The boundary before item `at`, for those that are drawn. */
  readonly edges: readonly { readonly at: number; readonly x: number }[];
  readonly items: readonly { readonly at: number; readonly index: Index; readonly x: number }[];
  /** Lines to this layer start at `top`, and bend only below `bottom`. */
  readonly top: number;
  readonly bottom: number;
}

/** `rows` are those that an entry or a line belongs to: a split belongs to the rows on both sides of it. */
interface Owned {
  readonly key: number;
  readonly rows: readonly Index[];
}

export interface Layer {
  readonly partition: Lengths;
  readonly y: number;
  readonly right: number;
  readonly pills: readonly (Owned & { readonly x: number; readonly width: number; readonly value: number })[];
  readonly lines: readonly (Owned & { readonly path: string })[];
  readonly spans: readonly { readonly row: RowNode; readonly from: number; readonly to: number }[];
  /** Where rows are left out. */
  readonly skips: readonly number[];
  readonly asAbove: Above;
}

export const LAYER_HEIGHT = 78;
export const PILL_HEIGHT = 22;
/** From the middle of the pills down to the brackets. */
export const BRACKET_DROP = 21;
const PILL_DROP = 38;
const MARKER_ROOM = 16;

export function pillWidth(value: number): number {
  return Math.max(PILL_HEIGHT, textWidth(String(value), INDEX_FONT) + 8);
}

/** A boundary among hidden items lands in the middle of the gap that hides them. */
function edgeX({ edges }: Above, at: number): number {
  const after = edges.find((edge) => edge.at >= at) ?? edges[edges.length - 1];
  const before = edges.findLast((edge) => edge.at <= at) ?? after;
  return (before.x + after.x) / 2;
}

function linePath(fromX: number, top: number, bendY: number, toX: number, toY: number): string {
  const [start, end] = [Math.max(bendY + 2, toY - PILL_DROP + 6), toY - PILL_HEIGHT / 2];
  return linkDown([fromX, top], [fromX, start], [toX, end], [toX, toY]);
}

/** A number of an encoding, drawn at `x` for something that lies at `source` in the layer above. */
interface Entry {
  readonly key: number;
  readonly value: number;
  readonly source: number;
  readonly x: number;
  readonly rows: readonly RowNode[];
}

function rowidEntries(rows: readonly RowNode[], above: Above, left: number): Entry[] {
  const ids = above.items.flatMap(({ at, index, x }) =>
    rows.flatMap((row) => (startsWith(index, row.index) ? { key: at, value: row.item, source: x, rows: [row] } : [])),
  );
  // Ids are sorted, so each is at least as wide as the one before it.
  const distances = ids.map(({ value }) => pillWidth(value) + 1);
  const xs = spread(
    ids.map(({ source }) => source),
    distances,
    left + (distances[0] ?? 0) / 2,
  );
  return ids.map((id, position) => ({ ...id, x: xs[position] }));
}

function rowEntries(encoding: Exclude<Encoding, "valueRowids">, cuts: Entry[], spans: Layer["spans"]): Entry[] {
  if (encoding === "rowSplits") return cuts;
  return spans.map(({ row, from, to }) => {
    const x = { rowStarts: from, rowLimits: to, rowLengths: (from + to) / 2 }[encoding];
    return { key: row.item, value: ROW_ENTRIES[encoding](row), source: x, x, rows: [row] };
  });
}

/** One partition in one encoding. Splits that coincide, around an empty row, are fanned out to keep that row visible. */
export function layoutLayer(
  rows: readonly RowNode[],
  partition: Lengths,
  encoding: Encoding,
  above: Above,
  left: number,
): Layer {
  const y = above.bottom + PILL_DROP;
  const splits = partition.nrows === 0 ? [{ at: 0, value: 0, rows: [] }] : splitsAround(rows);
  const roomBefore = splits.map(({ at, value }, position) => {
    const before = splits[position - 1] ?? { at, value };
    const needsMarker = before.value === value || before.at < at - 1;
    // Row ids stand under their values, so the boundaries between them need no room for a number.
    if (encoding === "valueRowids") return needsMarker ? MARKER_ROOM : 4;
    return (pillWidth(before.value) + pillWidth(value)) / 2 + (needsMarker ? MARKER_ROOM : 4);
  });
  const targets = splits.map(({ value }) => edgeX(above, value));
  const xs = spread(
    targets,
    roomBefore,
    left + pillWidth(encoding === "valueRowids" ? 0 : (splits[0]?.value ?? 0)) / 2,
  );
  const cuts = splits.map(({ at, value, rows }, position) => ({
    key: at,
    value,
    source: targets[position],
    x: xs[position],
    rows,
  }));
  const xOf = (at: number) => cuts.find(({ key }) => key === at)?.x ?? left;
  const spans = rows.map((row) => ({ row, from: xOf(row.item), to: xOf(row.item + 1) }));

  const entries = encoding === "valueRowids" ? rowidEntries(rows, above, left) : rowEntries(encoding, cuts, spans);
  const indicesOf = (owners: readonly RowNode[]) => owners.map(({ index }) => index);
  const pills = entries.map(({ key, x, value, rows }) => ({
    key,
    x,
    value,
    width: pillWidth(value),
    rows: indicesOf(rows),
  }));
  const lines = (encoding === "valueRowids" ? entries : cuts).map(({ key, rows, source, x }) => {
    const line = linePath(source, encoding === "valueRowids" ? above.bottom : above.top, above.bottom, x, y);
    // A boundary that this encoding gives no number runs on to the brackets.
    const tail = pills.some((pill) => pill.x === x) ? "" : `v${BRACKET_DROP - 6}`;
    return { key, rows: indicesOf(rows), path: line + tail };
  });
  const bottom = above.bottom + LAYER_HEIGHT;
  return {
    partition,
    y,
    right: Math.max(left, ...cuts.map(({ x }) => x), ...pills.map(({ x, width }) => x + width / 2)),
    pills,
    lines,
    spans,
    skips: cuts.flatMap(({ key, x }, at) => (at > 0 && cuts[at - 1].key < key - 1 ? (x + cuts[at - 1].x) / 2 : [])),
    asAbove: {
      edges: cuts.length > 0 ? cuts.map(({ key, x }) => ({ at: key, x })) : [{ at: 0, x: left }],
      items: spans.map(({ row, from, to }) => ({ at: row.item, index: row.index, x: (from + to) / 2 })),
      top: y,
      bottom,
    },
  };
}

/** The fullest caption that fits under a row's bracket. A lit row also says which items it takes. */
export function spanLabel({ row, from, to }: Layer["spans"][number], lit: boolean, unit: string): string {
  const last = row.start + row.size - 1;
  const taken = row.size === 1 ? `${unit} ${last}` : `${unit}s ${row.start}–${last}`;
  const labels = [...(lit && row.size > 0 ? [`row ${row.item}: ${taken}`] : []), `row ${row.item}`, `${row.item}`];
  return labels.find((label) => textWidth(label, 9.5) <= to - from - 2) ?? "";
}
