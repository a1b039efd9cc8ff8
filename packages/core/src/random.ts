// The members of `tf.random`.
export { normal, uniform } from "./ops/random/draw.ts";
export { setSeed } from "./ops/random/seed.ts";
export { shuffle } from "./ops/random/shuffle.ts";
