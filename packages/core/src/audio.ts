// The members of `tf.audio`.
export { decodeWav, encodeWav } from "./formats/wav/ops.ts";
