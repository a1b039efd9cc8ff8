// The members of `tf.data`.

/** Nests as a dataset sees them: tuples and objects are structure, and an array is one leaf. */
export * as nest from "./nest/api/data-nest.ts";
