// What the other leaves of an element say about its image: boxes, a mask and a label.
import { errors, SparseTensor, sparse } from "@rowsplit/core";
import { type AnyTensor, itemOfIndex, unrecorded } from "@rowsplit/core/internal";
import { range } from "d3-array";
import { blockAt, firstDims, hasIndex, holdsNumbers } from "../../shared/describe/block.ts";
import { storedCell } from "../../shared/describe/cells.ts";
import type { Leaf } from "../../shared/describe/describer.ts";
import { named } from "../../shared/describe/key-words.ts";
import { tensorOf } from "../../shared/describe/tensor-of.ts";
import type { Index } from "../../shared/view/paths.ts";
import { type Boxes, IMAGE_LIMITS } from "../schema.ts";
import { type Frame, frameAt } from "./frame.ts";
import { looksLikeMask } from "./masks.ts";

const isBoxKey = named("box bbox bndbox roi rect");
const isLabelKey = named("label class category name target");
const SIDE_KEYS = ["ymin", "xmin", "ymax", "xmax"].map((side) => named(`${side} ${side.replace("m", ".m")}`));
const MOST_FILLED = 1_000_000;

/** A leaf's part that belongs to one image. */
interface Part {
  readonly key?: string;
  readonly tensor: AnyTensor;
  readonly dims: readonly number[];
}

/** A parsed record has its boxes as sparse tensors. Filled in, their missing entries read as padding. */
function filledIn(value: unknown): AnyTensor | undefined {
  if (!(value instanceof SparseTensor)) return tensorOf(value);
  const size = value.placeholder === null ? value.shape.numElements() : null;
  try {
    return size !== null && size <= MOST_FILLED ? unrecorded(() => sparse.toDense(value)) : undefined;
  } catch (error) {
    if (!(error instanceof errors.RowsplitError)) throw error;
    return undefined;
  }
}

/** Only a leaf that has the image's own sizes along the batch axes can be about it. */
export function partsBeside(image: AnyTensor, index: Index, siblings: readonly Leaf[]): Part[] {
  const sizeAt = (tensor: AnyTensor, axis: number) => firstDims(tensor, index.slice(0, axis))[0];
  return siblings.flatMap(({ key, value }) => {
    const tensor = filledIn(value);
    if (!tensor || tensor.tree.storage === image.tree.storage || !hasIndex(tensor, index)) return [];
    const isAligned = index.every((_, axis) => sizeAt(tensor, axis) === sizeAt(image, axis));
    return isAligned ? { key, tensor, dims: firstDims(tensor, index) } : [];
  });
}

function labelAt({ tensor }: Part, index: Index): string {
  const { levels, storage } = tensor.tree;
  return storedCell(storage, tensor.dtype, itemOfIndex(levels, index)).label;
}

/** Names come before numbers. */
function labelsOf(parts: readonly Part[], dims: readonly number[]): Part | undefined {
  const labels = parts.filter((part) => String(part.dims) === String(dims) && (!part.key || isLabelKey(part.key)));
  return labels.find(({ tensor }) => tensor.dtype === "string") ?? labels[0];
}

export function captionOf(parts: readonly Part[], index: Index): string | undefined {
  const labels = labelsOf(parts, []);
  return labels && labelAt(labels, index);
}

function boxNumbers(parts: readonly Part[], index: Index) {
  const numeric = parts.filter(({ tensor }) => holdsNumbers(tensor));
  const valuesOf = (part: Part | undefined) => part && blockAt(part.tensor, index)?.values;
  const sides = SIDE_KEYS.map((isSide) => valuesOf(numeric.find(({ key }) => isSide(key))));
  if (sides.every((side) => side !== undefined) && sides.every((side) => side.length === sides[0].length)) {
    return { isNamed: true, size: sides[0].length, at: (box: number) => sides.map((side) => side[box]) };
  }
  // Without a key, a lone row of four may as well be a one-hot label.
  const fits = ({ key, dims }: Part) =>
    dims.at(-1) === 4 && (key === undefined ? dims.length === 2 : isBoxKey(key) && dims.length <= 2);
  const values = valuesOf(numeric.find(fits));
  return (
    values && {
      isNamed: false,
      size: values.length / 4,
      at: (box: number) => [...values.subarray(4 * box, 4 * box + 4)],
    }
  );
}

export function boxesOf(parts: readonly Part[], index: Index): Boxes | undefined {
  const boxes = boxNumbers(parts, index);
  if (boxes === undefined) return undefined;
  const labels = labelsOf(parts, [boxes.size]);
  const isPadding = (numbers: number[]) => numbers.every((each) => each === numbers[0] && each <= 0);
  const kept = range(boxes.size).filter((box) => boxes.at(box).every(Number.isFinite) && !isPadding(boxes.at(box)));
  const items = kept.slice(0, IMAGE_LIMITS.boxes).map((box) => ({
    numbers: boxes.at(box) as [number, number, number, number],
    label: labels ? labelAt(labels, [...index, box]) : "",
  }));
  return { items, total: kept.length, isNamed: boxes.isNamed };
}

/** A mask of another size than its image is not laid over it, since that would hide the mistake. */
export function maskOf(parts: readonly Part[], index: Index, { height, width }: Frame): Frame | undefined {
  const hasSize = ({ dims }: Part) => [`${height},${width}`, `${height},${width},1`].includes(String(dims));
  const mask = parts.find((part) => hasSize(part) && holdsNumbers(part.tensor) && looksLikeMask(part.tensor, part.key));
  const frame = mask && frameAt(mask.tensor, index, "hwc");
  return typeof frame === "string" ? undefined : frame;
}
