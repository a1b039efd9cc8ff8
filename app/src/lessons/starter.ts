import type { Notebook } from "@rowsplit/notebook";

const INTRODUCTION = `# Rows and splits

Rowsplit draws TensorFlow's data as you type, and explains it when it breaks. **Paste your Python or a traceback anywhere on this page, or change a number below.**

**[Write Python](#lesson=start&lang=python)** · [Take the lessons](#lesson=nests) · [Look up an error](#errors) · \
Drop your project's folder or a [TFRecord file](#lesson=tfrecord)`;

const RAGGED = `const rt = tf.ragged.constant([
  [3, 1, 4, 1],
  [],
  [5, 9, 2],
  [6],
  [],
]);`;

const BROADCASTING = `## Broadcasting

Every call leaves a step. Open one to see how its inputs became its result.`;

const BROADCAST = `const counts = tf.ragged.constant(
  [[3, 1, 4], [2], [5, 9]],
);

tf.multiply(counts, [[10], [100], [1000]])
  .get(":", ":2")
  .toTensor()`;

const NESTS = `## Nests

Objects, tuples and arrays hold tensors in a tree. \`tf.nest.flatten\` lists the leaves in the order shown.`;

const NEST = `const example = {
  tokens: rt,
  meta: tf.tuple(tf.constant(7), [
    tf.constant([0.5, 1.5]),
    tf.constant("en"),
  ]),
};`;

/** What a visitor with no link sees. Its Python twin is public/lessons/start.py.rowsplit.md. */
export const STARTER: Notebook = {
  language: "typescript",
  cells: [
    { kind: "markdown", source: INTRODUCTION },
    { kind: "code", source: RAGGED },
    { kind: "markdown", source: NESTS },
    { kind: "code", source: NEST },
    { kind: "markdown", source: BROADCASTING },
    { kind: "code", source: BROADCAST },
  ],
};
