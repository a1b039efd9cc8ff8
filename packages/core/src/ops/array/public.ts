// More of the array ops that stand directly under `tf`.
export { broadcastStaticShape } from "../shape/broadcast-static.ts";
export { stopGradient } from "../shape/identity.ts";
export { dynamicPartition, dynamicStitch } from "./dynamic-partition.ts";
export { slice, stridedSlice } from "./slice.ts";
export { unique, uniqueWithCounts } from "./unique.ts";
