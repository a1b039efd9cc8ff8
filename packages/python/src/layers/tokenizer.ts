// Python's `Tokenizer` has dicts that its users read and edit. They cross as lists of keys and of values.
import type { keras } from "@rowsplit/core";

type Tokenizer = keras.preprocessing.text.Tokenizer;

export function tokenizerTables({ state }: Tokenizer): unknown[] {
  const tables = [state.wordIndex, state.indexWord, state.wordCounts, state.wordDocs];
  return [state.documentCount, ...tables.map((table) => [[...table.keys()], [...table.values()]])];
}

function mapOf<Key, Item>([keys, items]: [Key[], Item[]]): Map<Key, Item> {
  return new Map(keys.map((key, at) => [key, items[at]]));
}

export function editTokenizer(
  tokenizer: Tokenizer,
  numWords: number | null,
  wordIndex: [string[], number[]],
  indexWord: [number[], string[]],
): void {
  tokenizer.state = { ...tokenizer.state, numWords, wordIndex: mapOf(wordIndex), indexWord: mapOf(indexWord) };
}
