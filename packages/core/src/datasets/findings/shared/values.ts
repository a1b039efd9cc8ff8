// Reads the values of elements, and words them for evidence.
import type { DType } from "../../../dtypes/dtype.ts";
import { pathText, quote } from "../../../errors/words.ts";
import { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { type NumberArray, numbersOf, type Storage } from "../../../kernels/buffers/storage.ts";
import { cellText } from "../../../ops/lookup/cells.ts";
import { isAnyTensor } from "../../../values/any-tensor.ts";
import { SparseTensor } from "../../../values/sparse-tensor.ts";
import type { Value } from "../../../values/value.ts";
import type { ElementFacts, LeafFacts } from "../facts.ts";
import type { EvidenceCell, EvidenceRow, Survey } from "../finding.ts";

/** How many values one row of evidence shows. */
export const SHOWN = 8;

/** The values that a dense, ragged or sparse tensor stores. */
export function storedIn(value: Value | null | undefined): { storage: Storage; dtype: DType } | undefined {
  if (value instanceof SparseTensor) return storedIn(value.contents.values);
  return isAnyTensor(value) ? { storage: value.tree.storage, dtype: value.dtype } : undefined;
}

const NONE = new Float64Array();

/** Empty for what holds no real numbers. */
export function numbersIn(value: Value | null | undefined): NumberArray {
  const storage = storedIn(value)?.storage;
  return ArrayBuffer.isView(storage) ? numbersOf(storage) : NONE;
}

export function numberText(number: number): string {
  return String(Number.isInteger(number) ? number : Number(number.toPrecision(Math.abs(number) < 100 ? 3 : 6)));
}

export function valueText(value: Value, at: number): string {
  const stored = storedIn(value);
  if (stored === undefined) return "…";
  const item = stored.storage instanceof ByteStrings ? undefined : (stored.storage as NumberArray)[at];
  return typeof item === "number" && stored.dtype !== "bool"
    ? numberText(item)
    : cellText(stored.storage, stored.dtype, at);
}

export function cellsRow(
  label: string,
  texts: readonly string[],
  isOdd: (at: number) => boolean = () => false,
  more = false,
): EvidenceRow {
  const cells = texts.map((text, at): EvidenceCell => ({ text, mark: isOdd(at) ? "odd" : undefined }));
  return { kind: "cells", label, cells, more };
}

/** A few of `length` positions, among which is `at`. */
export function around(at: number, length: number): number[] {
  const start = at < SHOWN ? 0 : Math.min(at - 2, length - SHOWN);
  return Array.from({ length: Math.min(SHOWN, length) }, (_, offset) => start + offset);
}

/** What `read` gives of each of a stage's first elements. The list fills as they are read. */
export function firstOf<Item>(survey: Survey, stage: number, read: (element: ElementFacts) => Item): readonly Item[] {
  const items: Item[] = [];
  survey.onElement(
    stage,
    (element) => (items.length > 0 && element.index === 0) || items.push(read(element)) === SHOWN,
  );
  return items;
}

/** The first value of a leaf, and a sign if it has more. */
export function glimpseOf(value: Value): string {
  const length = storedIn(value)?.storage.length;
  return length === 0 ? "[]" : `${valueText(value, 0)}${length === undefined || length === 1 ? "" : " …"}`;
}

/** ` in "label"` or ` in item 1`, and nothing for an element that is one tensor. */
export function inLeaf({ path }: LeafFacts): string {
  if (path.length !== 1) return path.length === 0 ? "" : ` in ${pathText(path)}`;
  return typeof path[0] === "string" ? ` in ${quote(path[0])}` : ` in item ${path[0]}`;
}

/** Never 0% for some, nor 100% for less than all. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  return share > 0 && rounded === 0 ? "under 1%" : `${share < 1 ? Math.min(rounded, 99) : 100}%`;
}
