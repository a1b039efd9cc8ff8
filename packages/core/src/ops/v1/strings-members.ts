// The members of `tf.compat.v1.strings`.
export { split } from "./strings.ts";
