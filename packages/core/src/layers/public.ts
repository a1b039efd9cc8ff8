// `tf.keras.layers`.
export { Identity } from "./identity.ts";
export { RandomBrightness, RandomContrast, RandomCrop, RandomFlip } from "./image/random.ts";
export { RandomRotation, RandomTranslation, RandomZoom } from "./image/random-warps.ts";
export { CenterCrop, Rescaling, Resizing } from "./image/resizing.ts";
export { Layer } from "./layer.ts";
