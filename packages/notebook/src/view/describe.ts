import { firstView } from "./describers/describer.ts";
import { describeLeaf } from "./describers/leaf.ts";
import { describeNest } from "./describers/nest.ts";
import type { View, ViewRequest } from "./schema.ts";

export { describeFailure } from "./describers/failure.ts";
export { formatValue } from "./format.ts";

/** Bounded plain data from which the page draws `value`. Never throws. */
export function describeValue(value: unknown, request: ViewRequest = {}): View {
  return firstView([describeNest], value, request) ?? describeLeaf(value, request);
}
