import { tensorGrid } from "../../shared/describe/preview.ts";
import type { EncoderRequest } from "../request.ts";
import type { Inset } from "../schema.ts";

/** Where in a picture something is drawn, and the windows that the page has asked for. */
export interface Spot {
  readonly id: string;
  readonly windows: EncoderRequest["windows"];
}

const INSET_WINDOW = { lines: 8, columns: 12 };

export function within({ id, windows }: Spot, step: string | number): Spot {
  return { id: `${id}/${step}`, windows };
}

/** Undefined for anything but a dense, ragged or sparse tensor with values. */
export function insetOf(value: unknown, { id, windows }: Spot): Inset | undefined {
  const grid = tensorGrid(value, { ...INSET_WINDOW, focus: windows?.[id] });
  return grid && { id, grid };
}
