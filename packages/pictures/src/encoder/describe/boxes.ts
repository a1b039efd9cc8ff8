import { Tensor } from "@rowsplit/core";
import { indexOfItem, itemOfIndex, type OpenBox, openBox, unrecorded } from "@rowsplit/core/internal";
import { describeGrid, tensorSource } from "../../shared/describe/grid.ts";
import { summaryOf } from "../../shared/describe/summary.ts";
import { windowOf } from "../../shared/view/window.ts";
import type { EncoderRequest } from "../request.ts";
import type { BoxList, BoxView, VariantView } from "../schema.ts";
import { insetOf, type Spot, within } from "./inset.ts";
import { ENCODER_LIMITS } from "./limits.ts";

export function isVariant(value: unknown): value is Tensor {
  return value instanceof Tensor && value.dtype === "variant" && value.placeholder === null;
}

function tensorsIn(box: OpenBox): { name: string; axis?: number; tensor: Tensor }[] {
  if (box.kind === "sparse") {
    const { values, indices, denseShape } = box.value.contents;
    return Object.entries({ values, indices, denseShape }).map(([name, tensor]) => ({ name, tensor }));
  }
  const splits = box.splits.map((tensor, at) => ({ name: "splits", axis: at + 1, tensor }));
  return [{ name: "values", tensor: box.values }, ...splits.reverse()];
}

function boxAt(variant: Tensor, at: number, spot: Spot): BoxView {
  const box = unrecorded(() => openBox(variant, at));
  const tensors = tensorsIn(box);
  const parts = tensors.slice(0, ENCODER_LIMITS.boxParts).flatMap(({ tensor, ...name }, part) => {
    const inset = insetOf(tensor, within(spot, part));
    return inset ? { ...name, inset } : [];
  });
  const type = box.value instanceof Tensor ? "dense" : box.kind;
  return {
    at,
    index: indexOfItem(variant.tree.levels, variant.dims.length, at),
    summary: { ...summaryOf(box.value), type },
    parts,
    omittedParts: tensors.length - parts.length,
  };
}

/** Opens at most `most` boxes: both ends, and those around `focus`. */
export function boxesOf(variant: Tensor, spot: Spot, most: number, focus = spot.windows?.[spot.id]?.[0]): BoxList {
  const size = variant.storage.length;
  const shown = windowOf(size, most, Number.isInteger(focus) ? focus : undefined);
  return { id: spot.id, size, shown: shown.map((at) => boxAt(variant, at, within(spot, at))) };
}

function positionOf({ dims, tree }: Tensor, index: readonly number[] | undefined): number | undefined {
  if (index?.length !== dims.length) return undefined;
  const exists = index.every((at, axis) => Number.isInteger(at) && at >= 0 && at < dims[axis]);
  return exists ? itemOfIndex(tree.levels, index) : undefined;
}

export function describeVariant(value: unknown, { focus, box, windows }: EncoderRequest): VariantView | undefined {
  if (!isVariant(value)) return undefined;
  const at = value.storage.length === 1 ? 0 : positionOf(value, box);
  const inset = at === undefined ? undefined : insetOf(openBox(value, at).value, { id: `opened/${at}`, windows });
  return {
    kind: "variant",
    summary: summaryOf(value),
    grid: describeGrid(tensorSource(value), { focus }),
    boxes: boxesOf(value, { id: "boxes", windows }, ENCODER_LIMITS.boxes, at),
    opened: at !== undefined && inset ? { at, inset } : undefined,
  };
}
