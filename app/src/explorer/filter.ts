import type { FeatureKind } from "@rowsplit/core/internal";
import type { RecordQuery } from "@rowsplit/core/worker";

/** The filter's fields, as typed. */
export interface Filter {
  readonly key?: string;
  readonly kind?: FeatureKind;
  readonly value: string;
  readonly length: string;
  readonly missing: boolean;
}

export const NO_FILTER: Filter = { value: "", length: "", missing: false };

/** Reads `3`, `2-5`, `>10`, `<=4` and the like. Null for anything else. */
export function lengthBounds(typed: string): Pick<RecordQuery, "minLength" | "maxLength"> | null {
  const text = typed.replace(/[\s,]/g, "");
  if (text === "") return {};
  const range = /^(\d+)(?:[-–](\d+))?$/.exec(text);
  if (range) return { minLength: Number(range[1]), maxLength: Number(range[2] ?? range[1]) };
  const [, sign, orEqual, digits] = /^([<>])(=?)(\d+)$/.exec(text) ?? [];
  if (sign === undefined) return null;
  const step = orEqual ? 0 : 1;
  return sign === ">" ? { minLength: Number(digits) + step } : { maxLength: Number(digits) - step };
}

/** Undefined if the filter lets everything through, and null if its length cannot be read. */
export function queryOf({ key, kind, value, length, missing }: Filter): RecordQuery | undefined | null {
  const bounds = lengthBounds(length);
  if (bounds === null) return null;
  const conditions = { key, kind, value: value || undefined, ...bounds };
  return Object.values(conditions).every((condition) => condition === undefined)
    ? undefined
    : { ...conditions, missing };
}
