/** Keys and indices from the root of a nest, or indices from axis 0 of a tensor. */
export type Path = readonly (string | number)[];

/** Which part of a value the page wants. Each kind adds its own; whatever does not fit is clamped or ignored. */
export interface BaseRequest {
  /** Positions, from the outside in, of the row, cell or child that the window must hold. */
  readonly focus?: readonly number[];
  /** Which of a view's `choices` the reader picked. */
  readonly as?: string;
}

export function pathKey(path: Path): string {
  return JSON.stringify(path);
}
