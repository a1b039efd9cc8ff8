// `tf.keras.layers`.
export { CategoryEncoding } from "./categories/category-encoding.ts";
export { HashedCrossing, Hashing } from "./categories/hashing.ts";
export { RandomBrightness, RandomContrast, RandomCrop, RandomFlip } from "./image/random.ts";
export { RandomRotation, RandomTranslation, RandomZoom } from "./image/random-warps.ts";
export { CenterCrop, Rescaling, Resizing } from "./image/resizing.ts";
export { Layer } from "./layer.ts";
export { IntegerLookup, StringLookup } from "./lookup/index-lookup.ts";
export { TextVectorization } from "./lookup/text-vectorization.ts";
export { Discretization } from "./numeric/discretization.ts";
export { Normalization } from "./numeric/normalization.ts";
export { Lambda } from "./plain/lambda.ts";
export { Concatenate, Flatten, Identity, Reshape } from "./plain/reshaping.ts";
export { Input, InputLayer, Pipeline } from "./plain/sequential.ts";
