const SPLITS: readonly (readonly [split: string, words: RegExp])[] = [
  ["train", /^train(ing)?$/],
  ["validation", /^(val|valid|validation|dev)$/],
  ["test", /^(test|testing|holdout)$/],
  ["eval", /^eval(uation)?$/],
];

/** The part of a data set that a name speaks of, such as "train" for `cifarTrain-001`. Empty if there is none. */
export function splitOf(name: string): string {
  const words = name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase().replace(/set$/, ""));
  return SPLITS.flatMap(([split, pattern]) => (words.some((word) => pattern.test(word)) ? split : [])).join("_");
}
