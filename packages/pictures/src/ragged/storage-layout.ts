import { CELL_GAP, CELL_PADDING, COLUMN_FONT, INDEX_FONT, SCALES } from "../shared/grid/columns.ts";
import type { Box } from "../shared/grid/layout.ts";
import type { RowNode } from "../shared/grid/tree.ts";
import type { Index } from "../shared/view/paths.ts";
import { isGap, withGaps } from "../shared/view/window.ts";
import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { fitText, textWidth, widestText } from "../shared/words/text.ts";
import type { Encoding } from "./encodings.ts";
import { type Above, LAYER_HEIGHT, type Layer, layoutLayer, pillWidth } from "./layer-layout.ts";
import type { Lengths } from "./schema.ts";
import { type FlatValue, type StorageWindow, storageWindows } from "./storage-window.ts";

export interface StorageOptions {
  readonly root: RowNode;
  readonly partitions: readonly Lengths[];
  readonly encoding: Encoding;
  /** The row or cell to keep in view when not everything fits. */
  readonly anchor: Index;
  readonly width: number;
}

export interface StorageLayout {
  readonly width: number;
  readonly height: number;
  readonly valuesY: number;
  readonly values: readonly (Box & FlatValue)[];
  /** Where flat values are left out. */
  readonly gaps: readonly Box[];
  /** Innermost first, as they are drawn from the top. */
  readonly layers: readonly Layer[];
  readonly hiddenLayers: number;
}

const { cellHeight, fontSize, narrowest } = SCALES.full;
/** Wide enough for a caption under a row of one value. */
const ROOMY = 54;
const VALUES_Y = 18;
const GAP_WIDTH = 20;
const MOST_LAYERS = 6;
const LONGEST_TEXT = "x".repeat(8);

function cellWidths({ values, partitions }: StorageWindow, encoding: Encoding): { least: number; most: number } {
  const widest = (shown: readonly FlatValue[]) =>
    widestText(
      shown.map(({ label }) => label),
      fontSize,
    );
  const numbers = widest(values.filter(({ isNumber }) => isNumber));
  const label = Math.min(widest(values), Math.max(numbers, textWidth(LONGEST_TEXT, fontSize))) + 2 * CELL_PADDING;
  const position = textWidth(String(values.at(-1)?.at ?? 0), COLUMN_FONT) + CELL_PADDING;
  const rowid = encoding === "valueRowids" ? pillWidth(partitions.at(-1)?.at(-1)?.item ?? 0) : 0;
  const least = Math.max(narrowest, label, position, rowid);
  return { least, most: Math.max(least, ROOMY, Math.min(120, widest(values) + 3 * CELL_PADDING)) };
}

function place(
  window: StorageWindow,
  cellWidth: number,
  { partitions, encoding }: StorageOptions,
  language: Language,
): StorageLayout {
  const left = widestText([apiName(encoding, language), apiName("flatValues", language)], INDEX_FONT) + 18;
  const values: (Box & FlatValue)[] = [];
  const gaps: Box[] = [];
  const edges: Above["edges"][number][] = [{ at: 0, x: left }];
  let x = left;
  for (const part of withGaps(window.values, partitions.at(-1)?.nvals ?? 0)) {
    const box = { x: x + CELL_GAP / 2, y: VALUES_Y, width: isGap(part) ? GAP_WIDTH : cellWidth, height: cellHeight };
    if (isGap(part)) gaps.push(box);
    else values.push({ ...part, ...box, label: fitText(part.label, cellWidth - 2 * CELL_PADDING, fontSize) });
    x += box.width + CELL_GAP;
    edges.push({ at: isGap(part) ? part.from + part.hidden : part.at + 1, x });
  }
  const items = values.map(({ at, index, x, width }) => ({ at, index, x: x + width / 2 }));
  let above: Above = { edges, items, top: VALUES_Y - 3, bottom: VALUES_Y + cellHeight };
  const layers = partitions
    .map((partition, at) => ({ partition, rows: window.partitions[at] ?? [] }))
    .slice(-MOST_LAYERS)
    .reverse()
    .map(({ partition, rows }) => {
      const layer = layoutLayer(rows, partition, encoding, above, left - 12);
      above = layer.asAbove;
      return layer;
    });
  return {
    width: Math.max(x, ...layers.map(({ right }) => right)) + 2,
    height: VALUES_Y + cellHeight + layers.length * LAYER_HEIGHT + 2,
    valuesY: VALUES_Y + cellHeight / 2,
    values,
    gaps,
    layers,
    hiddenLayers: partitions.length - layers.length,
  };
}

/** The flat values above one layer for each partition: as much of them as fits, with cells as wide as then fit. */
export function layoutStorage(options: StorageOptions, language: Language): StorageLayout {
  const { root, partitions, anchor, encoding, width } = options;
  const windows = storageWindows(root, partitions.length, anchor);
  const tightest = (window: StorageWindow) => place(window, cellWidths(window, encoding).least, options, language);
  // Most windows are ruled out by their values alone, which is far cheaper than laying them out.
  const mayFit = (window: StorageWindow) =>
    window.values.length * narrowest < width && window.values.length * cellWidths(window, encoding).least < width;
  const window = windows.find((each) => mayFit(each) && tightest(each).width <= width) ?? windows[windows.length - 1];
  const { least, most } = cellWidths(window, encoding);
  for (let cellWidth = most; cellWidth > least; cellWidth -= 2) {
    const layout = place(window, cellWidth, options, language);
    if (layout.width <= width) return layout;
  }
  return tightest(window);
}
