// One leaf of an element, or one row of it, as a small window of cells or as a thumbnail.

import { data, SparseTensor } from "@rowsplit/core";
import { abridgementOf, isAnyTensor, previewOf, type Value } from "@rowsplit/core/internal";
import { firstDims, isRegular } from "../../shared/describe/block.ts";
import { type CellContent, clip, storedCell } from "../../shared/describe/cells.ts";
import { inspect } from "../../shared/describe/format.ts";
import { describeGrid, type GridSource, rowOf, tensorSource, vectorSource } from "../../shared/describe/grid.ts";
import { entriesOf } from "../../shared/describe/sparse-entries.ts";
import { summaryOf } from "../../shared/describe/summary.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import { describeThumbnail, type ThumbnailContext } from "../../thumbnail/describe.ts";
import type { Piece } from "../schema.ts";

const WINDOW = { lines: 4, columns: 12 };
const FLAT_WINDOW = { columns: 3 };
const PADDING: CellContent = { label: "", text: "padding", state: "padding" };

function sparseSource(sparse: SparseTensor): GridSource {
  const entries = entriesOf(sparse);
  return {
    rank: entries.dims.length,
    sizeOf: (index) => entries.dims[index.length],
    cellAt(index) {
      const entry = entries.find([index]).get(String(index));
      if (entry === undefined) return { label: "", text: "not stored", state: "missing" };
      return storedCell(sparse.contents.values.storage, sparse.dtype, entry);
    },
  };
}

function sourceOf(value: Value): GridSource | undefined {
  if (isAnyTensor(value)) return tensorSource(value);
  return value instanceof SparseTensor ? sparseSource(value) : undefined;
}

/** `source` in the shape `dims`, with padding beyond the sizes `own`. */
function padded(source: GridSource, own: readonly number[], dims?: readonly number[]): GridSource {
  return {
    rank: source.rank,
    sizeOf: (index) => dims?.[index.length] ?? source.sizeOf(index),
    cellAt: (index) => (index.every((at, axis) => at < own[axis]) ? source.cellAt(index) : PADDING),
  };
}

function denseDims(source: GridSource): number[] {
  const dims: number[] = [];
  while (dims.length < source.rank) dims.push(source.sizeOf(dims.map(() => 0)));
  return dims;
}

const product = (sizes: readonly number[]) => sizes.reduce((total, size) => total * size, 1);

/** All the values of a dense `source` as one row. */
function flattened(source: GridSource, dims: readonly number[]): GridSource {
  const indexOf = (at: number) => dims.map((size, axis) => Math.floor(at / product(dims.slice(axis + 1))) % size);
  return vectorSource(product(dims), (at) => source.cellAt(indexOf(at)));
}

/** Of something as large as an image, the shape says more than a few rows would, and leaves room for other elements. */
function pieceFrom(source: GridSource): Piece {
  if (source.rank < 2 || source.raggedRank) return { grid: describeGrid(source, WINDOW) };
  const dims = denseDims(source);
  const isLarge = product(dims.slice(0, -1)) > WINDOW.lines && Number.isSafeInteger(product(dims));
  return { grid: isLarge ? describeGrid(flattened(source, dims), FLAT_WINDOW) : describeGrid(source, WINDOW), dims };
}

/** The size of axis 0, or the length of a nested dataset; null if it has neither. */
export function rowCountOf(value: Value): number | null {
  if (value instanceof data.Dataset) return value.stage.role === "held" ? value.stage.cardinality : null;
  if (value.placeholder !== null) return summaryOf(value).dims?.[0] ?? null;
  const source = sourceOf(value);
  return source && source.rank > 0 ? source.sizeOf([]) : null;
}

function thumbnailPiece(value: Value, context: ThumbnailContext): Piece | undefined {
  const thumbnail = describeThumbnail(value, context);
  if (!thumbnail || !isAnyTensor(value)) return undefined;
  const { row = [] } = context;
  const dims = isRegular(value, row) ? firstDims(value, row) : value.shape.asList().slice(row.length);
  return { thumbnail, dims: dims.length > 0 ? dims : undefined };
}

/** For a value from Python, or a row of one, that was too large to send whole. No cell is drawn that was left out. */
function abridgedPiece(value: Value, context: ThumbnailContext): Piece | undefined {
  const [sent, { row: [row] = [] }] = [abridgementOf(value), context];
  if (sent === undefined) return undefined;
  const { dims } = summaryOf(value);
  const isSent = row === undefined ? sent.rows > 0 && sent.rows === dims?.[0] : row < sent.rows;
  if (isSent && !sent.isThinned) return undefined;
  const piece = isSent ? thumbnailPiece(value, context) : undefined;
  return piece?.thumbnail?.kind === "images"
    ? piece
    : { text: "left out", dims: dims?.slice(row === undefined ? 0 : 1) };
}

export function wholePiece(value: Value, context: ThumbnailContext): Piece {
  const abridged = abridgedPiece(value, context);
  if (abridged) return abridged;
  const source = sourceOf(value);
  if (source) return thumbnailPiece(value, context) ?? pieceFrom(source);
  if (!(value instanceof data.Dataset)) return { text: clip(inspect(value), LIMITS.label) };
  const { cardinality } = value.stage;
  return { text: cardinality < 0 ? "a dataset" : `a dataset of ${cardinality}` };
}

/** The first `rows` rows of a batch or a window. `unpadded` has each row's own sizes. */
export function rowPieces(
  value: Value,
  rows: number,
  context: ThumbnailContext,
  unpadded?: readonly (readonly number[])[],
): Piece[] {
  const source = value.placeholder === null ? sourceOf(value) : undefined;
  const members = value instanceof data.Dataset ? previewOf(value.stage, rows).stages[0].elements : [];
  return Array.from({ length: rows }, (_, row) => {
    const abridged = abridgedPiece(value, { ...context, row: [row] });
    if (abridged) return abridged;
    if (!source) return members[row]?.leaves.length === 1 ? wholePiece(members[row].leaves[0], context) : { text: "…" };
    const cells = unpadded?.[row] ? padded(rowOf(source, row), unpadded[row]) : rowOf(source, row);
    return thumbnailPiece(value, { ...context, row: [row] }) ?? pieceFrom(cells);
  });
}

export function paddedPiece(value: Value, own: readonly number[], dims: readonly number[]): Piece | undefined {
  const source = abridgementOf(value) ? undefined : sourceOf(value);
  return source && pieceFrom(padded(source, own, dims));
}
