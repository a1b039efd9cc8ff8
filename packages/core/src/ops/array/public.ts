// More of the array ops that stand directly under `tf`.

export { linspace, meshgrid } from "../create/grids.ts";
export { broadcastStaticShape } from "../shape/broadcast-static.ts";
export { stopGradient } from "../shape/identity.ts";
export { shapeN } from "../shape/shape.ts";
export { dynamicPartition, dynamicStitch } from "./dynamic-partition.ts";
export * from "./roll.ts";
export * from "./search.ts";
export { slice, stridedSlice } from "./slice.ts";
export { unique, uniqueWithCounts } from "./unique.ts";
