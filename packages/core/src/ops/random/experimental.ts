// The members of `tf.random.experimental`.
export { statelessShuffle } from "./shuffle.ts";
