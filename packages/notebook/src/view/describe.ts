export { describeFailure } from "./describers/failure.ts";
export { describeValue } from "./describers/value.ts";
export { formatValue } from "./format.ts";
