import { expect, test } from "vitest";
import { ENTRIES, ERRORS } from "./entries.ts";
import { messageOf } from "./messages.ts";
import samples from "./samples.json";
import { searchGallery } from "./search.ts";

const idsFor = (query: string) => searchGallery(query).map(({ id }) => id);

const FRAMES = `Traceback (most recent call last):
  File "/srv/train.py", line 88, in <module>
    model.fit(train_ds, epochs=10)
  File "site-packages/tensorflow/python/eager/execute.py", line 53, in quick_execute
    tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
tensorflow.python.framework.errors_impl.`;

test.each(ERRORS)("$id quotes TensorFlow, and is found from a traceback with other numbers", (entry) => {
  const message = messageOf(entry);
  for (const part of entry.phrase.split("…")) expect(message).toContain(part);
  const pasted = FRAMES + message.replace(/\d+/g, (digits) => `${Number(digits) + 221}`);
  expect(searchGallery(pasted)[0]?.phrase).toBe(entry.phrase);
  expect(idsFor(pasted)).toContain(entry.id);
});

// Recorded from TensorFlow: the same mistakes in traces and batches, and others that look like them.
test.each(samples)("the message of $python leads to $entry", ({ message, entry }) => {
  for (const pasted of [message, FRAMES + message]) expect(idsFor(pasted)[0] ?? null).toBe(entry);
});

test.each([
  // Only a GPU's kernels say this, so it is not among the recorded messages.
  ["InvalidArgumentError: required broadcastable shapes [Op:AddV2]", "incompatible-shapes"],
  ["InvalidArgumentError: Cannot batch tensors with different shapes", "batch-different-shapes"],
  ["Dimensions must be equal", "incompatible-shapes"],
  ["Number of bytes values != expected", "parse-wrong-length"],
  ["Failed to convert a NumPy array to a Tensor", "object-array"],
  ["'Tensor' object has no attribute 'numpy'", "numpy-inside-map"],
  ["'Tensor' object has no attribute 'batch'", undefined],
  ["Cannot batch tensors with different shapes", "batch-different-shapes"],
  ["Can’t parse serialized Example", "parse-wrong-length"],
  ["don't have the same nested structure", "nest-structure-mismatch"],
  ['{"error": "Key: image/bbox.\\nCan\\\'t parse serialized Example.\\n\\t [[{{node Parse}}]]"}', "parse-wrong-length"],
  [
    "cannot compute Mul as input #1(zero-based) was expected to be a float tensor but is a double tensor",
    "dtypes-differ",
  ],
  [
    "Cannot add tensor to the batch: number of elements does not match\nds.map(parse_tensor).ragged_batch(8)",
    "ragged-batch-unknown-rank",
  ],
  ["loss is nan", "nan-appears"],
  ["take skip overlap", "split-overlaps"],
  ["gzip", "compressed-file"],
  ["corrupt", "compressed-file"],
])("%s leads to %s", (query, id) => {
  expect(idsFor(query)[0]).toBe(id);
});

test("an error that is not listed finds nothing, and no text finds everything", () => {
  expect(
    idsFor(`${FRAMES}ResourceExhaustedError: OOM when allocating tensor with shape[64,512] and type float`),
  ).toEqual([]);
  expect(idsFor("[2, 3]")).toEqual([]);
  expect(new Set(idsFor(" ")).size).toBe(ENTRIES.length);
});

test("a message at the end of a long log is found", () => {
  expect(idsFor(`${"step 1 loss 0.3\n".repeat(100_000)}corrupted record at 52`)).toEqual(["compressed-file"]);
});
