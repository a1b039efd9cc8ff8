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

/** Paths under one root that differ in one folder, as `train/a` and `test/a` do, are meant to hold different things. */
export function areRivals(a: readonly string[], b: readonly string[]): boolean {
  const splits = [a, b].map((steps) => splitOf(steps.at(-2) ?? ""));
  if (!splits.includes("") && splits[0] !== splits[1]) return true;
  return a[0] === b[0] && a.length === b.length && a.filter((name, at) => name !== b[at]).length === 1;
}
