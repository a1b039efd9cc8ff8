import { DynamicShape, Value } from "@rowsplit/core/internal";
import { axisSizeOf } from "../../broadcast/describe.ts";
import { describePartition } from "../../ragged/describe.ts";
import { inspect } from "../../shared/describe/format.ts";
import type { GridWindow } from "../../shared/describe/grid.ts";
import { tensorGrid } from "../../shared/describe/preview.ts";
import { hasSummary, summaryOf } from "../../shared/describe/summary.ts";
import { describeThumbnail, holdsImages, type ThumbnailContext } from "../../thumbnail/describe.ts";
import type { Glance } from "../schema.ts";

export function hasImages(values: readonly Value[]): boolean {
  return values.some((value) => holdsImages(value, {}));
}

function read(value: unknown, window: GridWindow, context: ThumbnailContext): Glance {
  if (!hasSummary(value)) return { text: inspect(value) };
  const summary = summaryOf(value);
  if (!(value instanceof Value) || value.placeholder !== null) return { summary };
  if (value instanceof DynamicShape) return { summary, sizes: value.levels.map((level) => axisSizeOf(level)) };
  const grid = tensorGrid(value, window) ?? describePartition(value, window)?.grid;
  return grid ? { summary, grid, thumbnail: describeThumbnail(value, context) } : { summary, text: inspect(value) };
}

/** Any value, as a step shows it. A symbolic one has only its summary. Never throws. */
export function glanceAt(value: unknown, window: GridWindow, context: ThumbnailContext): Glance {
  try {
    return read(value, window, context);
  } catch {
    return { text: inspect(value) };
  }
}
