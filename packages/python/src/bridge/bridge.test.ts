import { expect, test } from "vitest";
import { startPython } from "../index.ts";

const python = await startPython();
await python.run(`
import random
import numpy as np
import tensorflow as tf
from _rowsplit.bridge.calls import call`);
const resultOf = async (source) => (await python.run(source)).value;

test("plain values come back from JavaScript as they went", async () => {
  const source = `
values = [0, -1, 2**31, -2**53, 2**64, -7**90, 1.0, -0.0, 0.1, 1e300, float("nan"), -float("inf"), True, None,
    "", "\\ufeffé😀\\0", "\\udc80", "é" * 9000, b"", bytes(range(256)), b"\\xff" * 5000, (1, [2.0]), {"a": ()}]
[repr(value)[:30] for value in values if repr(call("get", [value], 0)) != repr(value)]`;
  expect(await resultOf(source)).toEqual([]);
});

test("a nest of the greatest depth crosses both ways", async () => {
  const source = `
nest = 1
for _ in range(250): nest = (nest,)
tf.nest.flatten(tf.nest.map_structure(lambda x: x + 1, nest))`;
  expect(await resultOf(source)).toEqual([2]);
});

test.each([3, 100, 3000])("a tensor of %i values gives them in each dtype", async (size) => {
  const source = `
names = "int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 bfloat16 float32 float64 complex64 complex128"
expected = [n % 100 for n in range(${size})]
[name for name in names.split() if tf.cast(tf.range(${size}) % 100, name).numpy().tolist() != expected]`;
  expect(await resultOf(source)).toEqual([]);
});

test("a new message has the bytes that core writes for it", async () => {
  const source = `
T, rng = tf.train, random.Random(1)
def feature():
    size, bits = rng.choice([0, 1, 5, 200, 300]), rng.choice([3, 7, 8, 30, 63])
    ints = [rng.randrange(-2**bits * (bits > 8), 2**bits) for _ in range(size)]
    lists = dict(int64_list=T.Int64List(value=ints), float_list={"value": [n * 1e25 for n in ints]},
        bytes_list=T.BytesList(value=[rng.randbytes(n % 200) for n in ints[:5]]))
    return T.Feature(**dict(rng.sample(list(lists.items()), rng.randrange(3))))
def differs():
    context = T.Features(feature={key: feature() for key in rng.sample(["", "2", "1", "é", "k" * 130], 3)})
    lists = T.FeatureLists(feature_list={"steps": T.FeatureList(feature=[feature(), feature()])})
    message = T.SequenceExample(feature_lists=lists, context=context)
    waiting = message.SerializeToString()
    message.HasField("context")
    return waiting != message.SerializeToString()
sum(differs() for _ in range(60))`;
  expect(await resultOf(source)).toBe(0);
});

test("a new message copies its parts, and shows later changes", async () => {
  const source = `
values = [1, -300]
part = tf.train.Int64List(value=values)
feature = tf.train.Feature(int64_list=part)
values.append(2)
part.value.append(3)
feature.int64_list.value.append(4)
[list(type(each).FromString(each.SerializeToString()).int64_list.value) for each in (feature, tf.train.Feature(int64_list=part))]`;
  expect(await resultOf(source)).toEqual([
    [1, -300, 4],
    [1, -300, 3],
  ]);
});

test("a repr or a message of a subclass of str crosses", async () => {
  const source = `
class Text(str): pass
class Odd(Exception):
    __str__ = __repr__ = lambda self: Text("odd")
def fail(): raise Odd
try: list(tf.data.Dataset.from_generator(fail, tf.int32))
except tf.errors.UnknownError as error: cause = error.__cause__
cause`;
  expect(await resultOf(source)).toBe("odd");
});

test.each([
  ["tf.constant([1.0, 2.0]) + np.array([1, 2])", "float32", [2, 4]],
  ["tf.add(np.array([1.5, 2]), np.array([1, 2]))", "float64", [2.5, 4]],
  [
    "tf.convert_to_tensor(np.arange(6, dtype='>i2').reshape(2, 3).T[1:])",
    "int16",
    [
      [1, 4],
      [2, 5],
    ],
  ],
  ["tf.stack([np.ones(1, np.uint8), np.zeros(1, np.uint8)])", "int32", [[1], [0]]],
  ["tf.stack([np.ones(1, np.uint8), np.zeros(1, np.uint8)], 1)", "uint8", [[1, 0]]],
  ["tf.convert_to_tensor([np.ones(2, bool), np.zeros(2, bool)])[:, 0]", "bool", [true, false]],
  ["tf.ragged.constant([np.ones(1, np.float16), np.zeros(2, np.float16)])", "float16", [[1], [0, 0]]],
  ["tf.constant([np.full((1, 1), 200, np.uint8), [[2**40]]])[:, 0, 0]", "int64", [200, 2 ** 40]],
  ["tf.constant([np.full((1, 1), 200, np.uint8)] * 2)[:, 0, 0]", "int32", [200, 200]],
  ["tf.identity([np.ones(1, np.uint8)] * 2)", "int32", [[1], [1]]],
  ["tf.add([np.ones(1, np.int64)], [np.ones(1, np.int64)])", "int32", [[2]]],
  ["tf.reshape([np.array([1, 2**40])], [-1])", "int64", [1, 2 ** 40]],
  ["next(iter(tf.data.Dataset.from_tensor_slices(list(np.arange(3)))))", "int32", 0],
  ["next(iter(tf.data.Dataset.from_tensor_slices([np.ones(1, np.uint8)] * 2)))", "uint8", [1]],
  ["tf.reshape(tf.range(2), np.array([2, 1]))", "int32", [[0], [1]]],
  [
    "tf.size(next(iter(tf.data.Dataset.from_tensors(np.zeros((2**13, 2**12 + 1), np.uint8)))))",
    "int32",
    2 ** 25 + 2 ** 13,
  ],
])("an array converts as a literal does: %s", async (source, dtype, values) => {
  const tensor = await resultOf(source);
  expect([tensor.dtype, tensor.toList()]).toEqual([dtype, values]);
});

test("an array and a tensor never share their values", async () => {
  const source = `
array = np.zeros(2000)
tensor = tf.constant(array)
small = tensor[:2]
array[0] = tensor.numpy()[0] = small.numpy()[0] = 1
[float(tensor[0]), float(tensor.numpy()[0]), float(small.numpy()[0])]`;
  expect(await resultOf(source)).toEqual([0, 0, 0]);
});
