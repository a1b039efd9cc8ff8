import { expect, test } from "vitest";
import { summaryOf } from "./summary.ts";

const lacking = (path: string) => (path === "tf.io.decode_x" ? path : undefined);
const summary = (sources: string[], files: string[] = []) =>
  summaryOf({ language: "python", cells: sources.map((source) => ({ kind: "code", source })) }, { files, lacking });

test("one summary names what is set aside, what Rowsplit lacks and the files to drop", () => {
  const cells = [
    "import os, pandas as pd\nimport matplotlib.pyplot as plt\nfrom sklearn.utils import shuffle\nimport helpers",
    'a = tf.data.TFRecordDataset(["data/train.tfrecord"])\nb = tf.io.read_file("here.png")\ntf.io.decode_x(b)',
    'tf.keras.utils.get_file("a", "https://example.com/flowers.tgz")\ntf.keras.layers.Dense(1)',
  ];
  expect(summary(cells, ["helpers.py", "photos/here.png"])).toBe(
    "Set aside, while the data code runs: `pandas`, `matplotlib`, `sklearn` and Keras's models. " +
      "Missing from Rowsplit: `tf.io.decode_x`. Files to drop on the page: `train.tfrecord` and `flowers.tgz`.",
  );
});

test("comments, strings, optional imports and what the notebook writes itself are not mentioned", () => {
  const cells = [
    '# import torch\n"""\nimport jax\n"""\ntry:\n  import cv2\nexcept ImportError: pass\nfrom . import a',
    "%%writefile own.py\nimport b",
    'import own\ntf.io.TFRecordWriter("a.tfrecord")\ntf.data.TFRecordDataset("a.tfrecord")',
  ];
  expect(summary(cells)).toBeUndefined();
});

test("what a shell line downloads is to be dropped, unless its folder is open", () => {
  const cells = ["!wget -q https://example.com/a.csv\n!curl -O https://example.com/pets.zip"];
  expect(summary(cells, ["pets/1.jpg"])).toBe("Files to drop on the page: `a.csv`.");
});
