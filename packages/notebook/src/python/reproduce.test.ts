import { failureNotebook } from "@rowsplit/notebook";
import { expect, test } from "vitest";
import { cellsOf, runPass } from "../../test/harness.ts";
import { createPythonSession } from "../../test/python.ts";

const SETUP = `import collections, numpy as np
good = tf.io.encode_png(tf.zeros([4, 4, 3], tf.uint8))
for name, contents in {"a.png": good, "b.png": good.numpy()[:30], "t.csv": "a,b\\n1,2\\n3,4\\n5,x\\n6,7"}.items():
    tf.io.write_file(name, contents)
lines = tf.data.Dataset.from_tensor_slices(["1 2", "3 4", "5 6 7"])
words = lines.map(tf.strings.split)`;

test.each([
  [
    'tf.data.Dataset.from_tensor_slices((["a.png", "b.png"], [0, 1])).map(lambda p, y: tf.io.decode_png(tf.io.read_file(p), 3))',
    "decode_png(element, channels=3)",
  ],
  ['tf.data.Dataset.from_tensor_slices(["a.png", "c.png"]).map(tf.io.read_file)', "read_file(element)"],
  ['tf.data.experimental.make_csv_dataset("t.csv", 2, column_defaults=[0, 0], shuffle=False)', "3,4\\n5,x"],
  [
    "words.map(tf.function(lambda w: tf.ensure_shape(tf.strings.to_number(w)[..., None] / 2.0, [2, 1])))",
    "[..., None]",
  ],
  ['words.map(lambda w: ({"w": w}, 1)).padded_batch(3, ({"w": [2]}, []))', '({"w": [2]}, [])'],
  ['words.map(lambda w: collections.namedtuple("P", "z a")(w, 1.5)).batch(3)', '"z"'],
  [
    "words.bucket_by_sequence_length(lambda w: tf.shape(w)[0], [3], [2, 2], pad_to_bucket_boundary=True)",
    "def element_length_func",
  ],
  ["words.ragged_batch(1).map(lambda r: tf.reshape(r.to_tensor(), [1, 2]))", "to_tensor()"],
  [
    "lines.flat_map(lambda l: tf.data.Dataset.from_tensors(l).map(lambda s: tf.io.decode_csv(s, [0, 0], ' ')))",
    "decode_csv",
  ],
])("%s fails again without its files", async (source, code) => {
  const session = createPythonSession();
  const [, { failure }] = await runPass(session, cellsOf([SETUP, source]));
  const attempts = await session.reproduce("cell-1", undefined);
  const made = await failureNotebook(
    attempts,
    { ...failure.view, code: failure.pipelineCode },
    "python",
    createPythonSession(),
  );
  const text = made?.notebook.cells.map((cell) => cell.source).join("\n");
  expect(text, JSON.stringify(attempts)).toContain(code);
  expect(made.failsAlike).toBe(true);
});
