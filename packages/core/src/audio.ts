// The members of `tf.audio`.
export { decodeWav, encodeWav } from "./ops/codecs/wav.ts";
