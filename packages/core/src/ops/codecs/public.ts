// What stands under both `tf.io` and `tf.image`.
export { decodeAndCropJpeg, decodeBmp, decodeGif, decodeImage, decodeJpeg, decodePng } from "./decode.ts";
export { encodeJpeg, encodePng } from "./encode.ts";
export { extractJpegShape, isJpeg } from "./jpeg-header.ts";
