// The members of `tf.lookup`.

export * as experimental from "./ops/lookup/experimental.ts";
export { KeyValueTensorInitializer } from "./ops/lookup/initializer.ts";
export { StaticHashTable, StaticVocabularyTable } from "./ops/lookup/static-tables.ts";
export { TextFileIndex, TextFileInitializer } from "./records/files/text/table-file.ts";
