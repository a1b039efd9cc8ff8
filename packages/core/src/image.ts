// The members of `tf.image`.
export * from "./ops/image/adjust.ts";
export { drawBoundingBoxes, nonMaxSuppression, nonMaxSuppressionWithScores } from "./ops/image/boxes.ts";
export {
  grayscaleToRgb,
  hsvToRgb,
  rgbToGrayscale,
  rgbToHsv,
  rgbToYiq,
  rgbToYuv,
  yiqToRgb,
  yuvToRgb,
} from "./ops/image/colour-spaces.ts";
export { convertImageDtype } from "./ops/image/convert-dtype.ts";
export { centralCrop, cropToBoundingBox, padToBoundingBox, resizeWithCropOrPad } from "./ops/image/crop.ts";
export { cropAndResize } from "./ops/image/crop-and-resize.ts";
export { extractPatches } from "./ops/image/extract-patches.ts";
export * from "./ops/image/flip.ts";
export { resize } from "./ops/image/resize.ts";
export { resizeWithPad } from "./ops/image/resize-with-pad.ts";
export { ResizeMethod } from "./ops/image/resizing.ts";
