import { describeLeaf } from "./describers/leaf.ts";
import type { View, ViewRequest } from "./schema.ts";

export { describeFailure } from "./describers/failure.ts";
export { formatValue } from "./format.ts";

/** Bounded plain data from which the page draws `value`. Never throws. */
export function describeValue(value: unknown, request: ViewRequest = {}): View {
  return describeLeaf(value, request);
}
