import { costOf, type ElementColumn, type PreviewElement } from "@rowsplit/core/internal";
import { summaryOf } from "../../shared/describe/summary.ts";
import { type BatchCost, DATASET_LIMITS, type Piece } from "../schema.ts";
import { rowPieces, wholePiece } from "./pieces.ts";

/** The pieces of each line of an element: one line for the whole, or one for each of its first `rows` rows. */
export function linePieces(element: PreviewElement, all: readonly ElementColumn[], rows: number | null): Piece[][] {
  const { leaves, unpadded } = element;
  const columns = all.slice(0, DATASET_LIMITS.columns);
  if (rows === null) return [columns.map((column) => wholePiece(column.read(leaves)))];
  const byColumn = columns.map((column) => rowPieces(column.read(leaves), rows, unpadded?.[column.leaf]));
  return Array.from({ length: rows }, (_, row) => byColumn.map((pieces) => pieces[row]));
}

/** A label beside the tokens is never padded, and counting it would make the padding look smaller than it is. */
export function sequenceCost(batches: readonly PreviewElement[]): BatchCost | undefined {
  const sequences = batches.flatMap(({ leaves, unpadded }) => {
    const kept = leaves.flatMap((leaf, at) => (summaryOf(leaf).dims?.length === 1 ? [] : at));
    if (kept.length === 0) return [];
    return { leaves: kept.map((at) => leaves[at]), unpadded: unpadded && kept.map((at) => unpadded[at]) };
  });
  return sequences.length > 0 ? costOf(sequences) : undefined;
}

/** Undefined where none of the batches was padded. */
export function paddingCost(batches: readonly PreviewElement[]): BatchCost | undefined {
  return sequenceCost(batches.filter(({ unpadded }) => unpadded));
}
