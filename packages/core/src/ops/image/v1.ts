// The members of `tf.compat.v1.image`.
export { sampleDistortedBoundingBoxV1 as sampleDistortedBoundingBox } from "./distorted-box.ts";
export { drawBoundingBoxesV1 as drawBoundingBoxes } from "./draw-boxes.ts";
export * from "./resize-v1.ts";
