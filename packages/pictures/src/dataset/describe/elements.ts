import { type AnyTensor, costOf, type ElementColumn, isAnyTensor, type PreviewElement } from "@rowsplit/core/internal";
import { keyOf } from "../../shared/describe/key-words.ts";
import { summaryOf } from "../../shared/describe/summary.ts";
import { holdsImages } from "../../thumbnail/describe.ts";
import { type BatchCost, DATASET_LIMITS, type Piece } from "../schema.ts";
import { rowPieces, wholePiece } from "./pieces.ts";

export function leavesOf(columns: readonly ElementColumn[], { leaves }: Pick<PreviewElement, "leaves">) {
  return columns.map((column) => ({ key: keyOf(column.path), value: column.read(leaves) }));
}

export function hasImages(columns: readonly ElementColumn[], element: Pick<PreviewElement, "leaves">): boolean {
  return leavesOf(columns, element).some(({ key, value }) => holdsImages(value, { key }));
}

/** How a stage's leaves are drawn as thumbnails. */
export interface Drawing {
  readonly side: number;
  readonly isBesideImage: boolean;
  /** By column, its tensors in all the elements shown. */
  readonly peers: readonly (readonly AnyTensor[])[];
}

export function peersOf(
  columns: readonly ElementColumn[],
  elements: readonly Pick<PreviewElement, "leaves">[],
): Drawing["peers"] {
  return columns.map((column) => elements.map(({ leaves }) => column.read(leaves)).filter(isAnyTensor));
}

/** The pieces of each line of an element: one line for the whole, or one for each of its first `rows` rows. */
export function linePieces(
  element: PreviewElement,
  all: readonly ElementColumn[],
  rows: number | null,
  drawing: Drawing,
): Piece[][] {
  const siblings = leavesOf(all, element);
  const byColumn = siblings.slice(0, DATASET_LIMITS.columns).map(({ key, value }, at) => {
    // A window's members are not among the peers.
    const context = { ...drawing, key, siblings, peers: isAnyTensor(value) ? drawing.peers[at] : undefined };
    return rows === null
      ? [wholePiece(value, context)]
      : rowPieces(value, rows, context, element.unpadded?.[all[at].leaf]);
  });
  return Array.from({ length: rows ?? 1 }, (_, row) => byColumn.map((pieces) => pieces[row]));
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
