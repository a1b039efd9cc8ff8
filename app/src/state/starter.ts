import type { Notebook } from "@rowsplit/notebook";

const INTRODUCTION = `# Rows and splits

A ragged tensor keeps all its values in one flat list. \`rowSplits\` says where to cut that list into rows. \
Point at a row to follow it, or paste your own lists over these.`;

const RAGGED = `const rt = tf.ragged.constant([
  [3, 1, 4, 1],
  [],
  [5, 9, 2],
  [6],
  [],
]);`;

const NESTS = `## Nests

Objects, tuples and arrays hold tensors in a tree. \`tf.nest.flatten\` lists the leaves in the numbered order, \
with keys sorted. Each cell can use the variables above it.`;

const NEST = `const example = {
  tokens: rt,
  meta: tf.tuple(tf.constant(7), [
    tf.constant([0.5, 1.5]),
    tf.constant("en"),
  ]),
};`;

/** What a visitor with no link sees. */
export const STARTER: Notebook = {
  language: "typescript",
  cells: [
    { kind: "markdown", source: INTRODUCTION },
    { kind: "code", source: RAGGED },
    { kind: "markdown", source: NESTS },
    { kind: "code", source: NEST },
  ],
};
