import * as v from "valibot";
import { LIMITS } from "./limits.ts";

export function text(most: number = LIMITS.text) {
  return v.pipe(v.string(), v.maxLength(most));
}

export function list<Item extends v.GenericSchema>(item: Item, most: number) {
  // The length is checked first, so that an oversized list is refused without being read.
  return v.pipe(
    v.custom<v.InferInput<Item>[]>((input) => Array.isArray(input) && input.length <= most),
    v.array(item),
  );
}

/** A typed array. It crosses as raw bytes, so only its length needs a check. */
export function buffer<Numbers extends { length: number }>(Class: new (size: number) => Numbers, most: number) {
  return v.custom<Numbers>((input) => input instanceof Class && input.length <= most);
}

export const finite = v.pipe(v.number(), v.finite());
export const label = text(LIMITS.label);
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const rangeSchema = v.object({ start: count, end: count });
export const depth = v.pipe(count, v.maxValue(LIMITS.rank));
/** A row or a cell, from axis 0 down. */
export const index = list(count, LIMITS.rank);
/** Null for an unknown rank; a size is null where it is ragged or unknown. */
export const dims = v.nullable(list(v.nullable(count), LIMITS.rank));

/** What every picture of a tensor or a spec opens with. */
export const summarySchema = v.object({ type: label, dtype: label, dims });
export type Summary = v.InferOutput<typeof summarySchema>;
