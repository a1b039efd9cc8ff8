// `tf.keras.preprocessing.text`.
export { Tokenizer } from "./tokenizer.ts";
export { textToWordSequence } from "./words.ts";
