import type { DatasetRequest } from "./datasets/request.ts";
import type { EncoderRequest } from "./encoders/request.ts";
import type { NestRules } from "./schemas/nest.ts";

/** Keys and indices from the root of a nest, or indices from axis 0 of a tensor. */
export type Path = readonly (string | number)[];

/** Which part of a value the page wants. Whatever does not fit the value is clamped or ignored. */
export interface ViewRequest extends DatasetRequest, EncoderRequest {
  /** Positions, from the outside in, of the row, cell or child that the window must hold. */
  readonly focus?: readonly number[];
  /** The stored entry of a sparse tensor that its list must hold. */
  readonly entry?: number;
  readonly rules?: NestRules;
  /** The structures that the reader opened (true) or folded (false), by `pathKey`. */
  readonly folds?: Readonly<Record<string, boolean>>;
  /** The leaf of a nest to draw in full. */
  readonly leaf?: { readonly path: Path; readonly request?: ViewRequest };
}

export function pathKey(path: Path): string {
  return JSON.stringify(path);
}
