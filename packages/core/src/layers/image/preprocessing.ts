// `tf.keras.preprocessing.image`.
export { smartResize } from "../../ops/image/fit-aspect.ts";
