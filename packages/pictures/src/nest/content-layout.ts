import { SCALES } from "../shared/grid/columns.ts";
import { type GridLayout, layoutGrid } from "../shared/grid/layout.ts";
import type { Language } from "../shared/words/language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import { fitText, widestText } from "../shared/words/text.ts";
import { layoutThumbnail, type ThumbnailLayout } from "../thumbnail/layout.ts";
import type { NestNode } from "./schema.ts";

/** What stands at the end of a leaf's or a folded structure's line. */
export interface Content {
  readonly lines: readonly string[];
  readonly preview?: { readonly x: number; readonly layout: GridLayout };
  /** It stands under the lines. */
  readonly thumbnail?: ThumbnailLayout;
  readonly width: number;
  readonly height: number;
}

export const NEST_FONT = 12;
export const TEXT_LINE = 15;
const PREVIEW_MARGIN = 12;
const NARROWEST_PREVIEW = 36;
/** A preview of more lines than this shows only the outline of its rows. */
const READABLE_LINES = 2;

function textLines({ kind, summary, preview, text, size }: NestNode, language: Language): string[] {
  if (kind === "cycle") return ["contains itself"];
  if (summary === undefined) return preview ? [] : [size === 0 && kind !== "leaf" ? "empty" : text];
  if (text !== "") return [summary.type, text];
  // A dataset has no dtype or shape of its own.
  if (summary.dtype === "" && summary.dims === null) return [summary.type];
  const spec = `${summary.dtype} ${shapeText(summary.dims, language)}`;
  return summary.type === "Tensor" ? [spec] : [summary.type, spec];
}

/** The width of the widest summary, so that the previews beside them line up. */
export function summaryWidth(nodes: readonly NestNode[], language: Language): number {
  return widestText(
    nodes.flatMap((node) => (node.summary && node.preview ? textLines(node, language) : [])),
    NEST_FONT,
  );
}

export function layoutContent(node: NestNode, room: number, column: number, language: Language): Content {
  const lines = textLines(node, language).map((line) => fitText(line, room, NEST_FONT));
  const text = { lines, width: widestText(lines, NEST_FONT), height: lines.length * TEXT_LINE };
  const { preview } = node;
  if (node.thumbnail) {
    const thumbnail = layoutThumbnail(node.thumbnail, { room });
    return { lines, thumbnail, width: Math.max(text.width, thumbnail.width), height: text.height + thumbnail.height };
  }
  if (preview === undefined || node.kind === "cycle") return text;
  const aligned = room - column >= 3 * NARROWEST_PREVIEW ? Math.max(column, text.width) : text.width;
  const x = lines.length === 0 ? 0 : aligned + PREVIEW_MARGIN;
  if (lines.length > 0 && room - x < NARROWEST_PREVIEW) return text;
  const readable = preview.rows.length <= READABLE_LINES + 1 && preview.raggedRank === 0;
  const layout = [...(readable ? [SCALES.compact] : []), SCALES.thumbnail]
    .map((scale) => layoutGrid(preview, room - x, scale))
    .find(({ width }) => width <= room - x);
  if (layout === undefined) return text;
  return { lines, preview: { x, layout }, width: x + layout.width, height: Math.max(text.height, layout.height) };
}
