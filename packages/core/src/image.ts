// The members of `tf.image`.

export { adjustJpegQuality } from "./ops/codecs/encode.ts";
export * from "./ops/codecs/public.ts";
export {
  adjustBrightness,
  adjustContrast,
  adjustGamma,
  adjustHue,
  adjustSaturation,
  perImageStandardization,
} from "./ops/image/adjust.ts";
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
export { sampleDistortedBoundingBox, statelessSampleDistortedBoundingBox } from "./ops/image/distorted-box.ts";
export { drawBoundingBoxes } from "./ops/image/draw-boxes.ts";
export { extractPatches } from "./ops/image/extract-patches.ts";
export { flipLeftRight, flipUpDown, rot90, transpose } from "./ops/image/flip.ts";
export * from "./ops/image/measures.ts";
export {
  randomBrightness,
  randomContrast,
  randomCrop,
  randomFlipLeftRight,
  randomFlipUpDown,
  randomHue,
  randomSaturation,
  statelessRandomBrightness,
  statelessRandomContrast,
  statelessRandomCrop,
  statelessRandomFlipLeftRight,
  statelessRandomFlipUpDown,
  statelessRandomHue,
  statelessRandomSaturation,
} from "./ops/image/random.ts";
export * from "./ops/image/random-jpeg.ts";
export { resize } from "./ops/image/resize.ts";
export { resizeWithPad } from "./ops/image/resize-with-pad.ts";
export { ResizeMethod } from "./ops/image/resizing.ts";
export * from "./ops/image/suppression.ts";
