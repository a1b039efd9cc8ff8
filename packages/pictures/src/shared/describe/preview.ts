import { isAnyTensor, SparseTensor } from "@rowsplit/core/internal";
import type { Grid } from "../view/grid.ts";
import { LIMITS } from "../view/limits.ts";
import { windowOf } from "../view/window.ts";
import { type CellContent, clip, numberCell } from "./cells.ts";
import { inspect, typeName } from "./format.ts";
import { describeGrid, type GridSource, type GridWindow, tensorSource, vectorSource } from "./grid.ts";
import { foreignOf } from "./language.ts";
import { sparseGrid } from "./sparse-grid.ts";

/** A window on a dense, ragged or sparse tensor; undefined for a symbolic one and for any other value. */
export function tensorGrid(given: unknown, window: GridWindow): Grid | undefined {
  const value = foreignOf(given)?.value ?? given;
  if (isAnyTensor(value) && value.placeholder === null) return describeGrid(tensorSource(value), window);
  return value instanceof SparseTensor && value.placeholder === null ? sparseGrid(value, window) : undefined;
}

/** A whole float arrives from Python as an object, which tells `1.0` from `1`. */
function isFloat(value: unknown): boolean {
  return typeName(value) === "float";
}

function primitiveCell(value: unknown): CellContent {
  if (typeof value === "number") return numberCell(value);
  const text = inspect(value);
  if (isFloat(value)) return numberCell(Number(text.replace("inf", "Infinity")), false);
  return { label: clip(text, LIMITS.label), text };
}

/** An array as one row of cells, unless some item near its ends is an object or a function. */
export function listSource(value: unknown): GridSource | undefined {
  if (!Array.isArray(value)) return undefined;
  const isPrimitive = (at: number) => value[at] !== Object(value[at]) || isFloat(value[at]);
  if (!windowOf(value.length, LIMITS.columns).every(isPrimitive)) return undefined;
  return vectorSource(value.length, (at) => primitiveCell(value[at]));
}

export function listGrid(value: unknown): Grid | undefined {
  const source = listSource(value);
  return source && describeGrid(source);
}
