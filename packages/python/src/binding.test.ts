import * as tf from "@rowsplit/core";
import { failedCallOf, setRecorder, TypedNumber } from "@rowsplit/core/internal";
import { loadPyodide } from "pyodide";
import { describe, expect, test } from "vitest";
import { install, libraryOptions, PythonMapping, PythonObject } from "./internal.ts";
import { sessionOf } from "./session.ts";

const binding = install(await loadPyodide(libraryOptions()));
const python = sessionOf(binding.call);
await python.run("import collections, gc\nimport numpy as np\nimport tensorflow as tf");

const resultOf = async (source) => (await python.run(source)).value;
const errorOf = (source) =>
  python.run(source).then(
    () => expect.fail(`This did not fail: ${source}`),
    (error) => error,
  );

describe("run", () => {
  test("keeps globals, and gives the last expression and what was printed", async () => {
    await python.run("rt = tf.ragged.range([2, 1])");
    const { value, stdout } = await python.run("print('rows')\n{'rt': rt, 3: (1.0, b'a'), 'odd': Ellipsis}");
    expect(stdout).toBe("rows\n");
    expect(value.rt.toList()).toEqual([[0, 1], [0]]);
    expect([tf.isTuple(value[3]), ...value[3], value.odd]).toEqual([true, 1, Uint8Array.of(97), "Ellipsis"]);
  });

  test("rejects with the class, a diagnosis in Python's words, and only the user's lines", async () => {
    const error = await errorOf(
      "def f(x):\n    return tf.constant([[1], [2, 3]])\nprint(1)\ntf.nest.map_structure(f, 0)",
    );
    expect(error).toMatchObject({ name: "ValueError", stdout: "1\n", diagnosis: { code: "not-rectangular", row: 1 } });
    const frames = [...error.traceback.matchAll(/File "(.*?) ?\d*>?", line (\d+)/g)].map(([, file, line]) => [
      file,
      line,
    ]);
    expect(frames).toEqual([
      ["<run", "4"],
      ["<run", "2"],
    ]);
  });

  test("a dataset that it returns can still call its generator", async () => {
    const dataset = await resultOf("tf.data.Dataset.from_generator(lambda: range(2), tf.int32)");
    await python.run("gc.collect()");
    await python.run("gc.collect()");
    expect([...dataset].map((x) => x.toList())).toEqual([0, 1]);
  });

  test.each([
    [">>> x = [1,\n...      2]\n>>> x\n[1, 2]\n>>> for i in x:\n...     x = i\n...\n>>> x + 1\n3", 3],
    ["  >>> tf.size([1]).shape.rank\n  0\n", 0],
    ['"""\n>>> 1\n"""', "\n>>> 1\n"],
    ["    x = 2\n    if x:\n        x += 1\n    x", 3],
    ["!pip install -q tensorflow\n%matplotlib inline\n4", 4],
  ])("understands pasted text: %j", async (source, value) => {
    expect(await resultOf(source)).toBe(value);
  });
});

test.each([
  ["tf.keras.layers.StringLookUp", "AttributeError", /nearest name is `tf\.keras\.layers\.StringLookup`/],
  ["tf.keras.layers.experimental.preprocessing", "AttributeError", /directly under `tf\.keras\.layers`/],
  [
    "import pandas\nlen(pandas.read_csv('a')) or 1",
    "NotComputedError",
    /^Line 2 tests.*`pandas` was set aside on line 2/,
  ],
  ["x = 1\n!du -sh data", "NotImplementedError", /command `!du`/],
  [
    "@tf.function\ndef down(n):\n    return down(n - 1) if n > 0 else n\ndown(tf.constant(1))",
    "RecursionError",
    /cannot end a recursion/,
  ],
  ["tf.log(1.0)", "AttributeError", /Use `tf\.math\.log`/],
  ["tf.to_float(1)", "AttributeError", /tf\.cast\(x, tf\.float32\)/],
  ["tf.compat.v1.placeholder(tf.int32)", "AttributeError", /input_signature/],
  ["tf.reduceSum([1])", "AttributeError", /`tf\.reduce_sum`/],
  ["tf.ragged.constant([[1]]).row_length()", "AttributeError", /`row_lengths`/],
  ["tf.reduce_sum([1], keep_dims=True)", "TypeError", /Spell it `keepdims`/],
  ["tf.transpose([[1]], conjugate=True)", "NotImplementedError", /option `conjugate`/],
  ["x = [1]\nx.append(x)\ntf.nest.flatten(x)", "RecursionError", /contains itself/],
  ["x = [1]\nfor _ in range(999): x = [x]\ntf.constant(x)", "RecursionError", /254 levels/],
  ["tf.constant(range(10**12))", "ResourceExhaustedError", /limit/],
  [
    "def f(x):\n    while x > 1:\n        if x > 9:\n            return x\n        x //= 2\n    return x\ntf.data.Dataset.range(3).map(f)",
    "NotImplementedError",
    /cannot have a `return`/,
  ],
])("%j is refused by name", async (source, name, message) => {
  const error = await errorOf(source);
  expect(error).toMatchObject({ name, diagnosis: { code: expect.any(String) } });
  expect(error.message).toMatch(message);
});

test("an exception comes out of a callback as it went in, and a generator's is the cause", async () => {
  const source = `
mine = type("Mine", (Exception,), {})()
def fail(*_): raise mine
def stop(): raise KeyboardInterrupt
def caught(call):
    try: call()
    except BaseException as error: return error
passed = caught(lambda: tf.data.Dataset.range(1).map(fail))
wrapped = caught(lambda: list(tf.data.Dataset.from_generator(fail, tf.int32)))
stopped = caught(lambda: list(tf.data.Dataset.from_generator(stop, tf.int32).ignore_errors()))
[passed is mine, isinstance(wrapped, tf.errors.UnknownError), wrapped.__cause__ is mine, type(stopped).__name__]`;
  expect(await resultOf(source)).toEqual([true, true, true, "KeyboardInterrupt"]);
});

describe("for the notebook", () => {
  test("each op that the user wrote is one step, and the binding's own work is none", async () => {
    const steps = [];
    const outer = setRecorder({ place: () => null, record: ({ op }) => steps.push(op.name) });
    await python
      .run(`
rt = tf.ragged.constant([[1, 2], [3]])
x = (rt + np.int32(1))[:, :1].to_tensor()
[repr(rt), str(x), x.numpy(), rt.to_list(), list(x), len(x), rt.row_splits, x.shape[0], np.zeros(0)]
ds = tf.data.Dataset.range(2).map(lambda n: -n if n > 0 else n)
[len(ds), list(ds.as_numpy_iterator()), tf.function(tf.square)(x)]`)
      .finally(() => setRecorder(outer));
    expect(steps.join(" ")).toBe(
      "ragged.constant add Tensor.get RaggedTensor.toTensor data.Dataset.range greater negative cond data.Dataset.map square",
    );
  });

  test("core's error comes out as the same object, even through a callback", async () => {
    await python.run("def add(): tf.nest.map_structure(lambda x: x + [1, 2, 3], tf.constant([1, 2]))");
    const error = await (async () => binding.call("__main__:add"))().catch((thrown) => thrown);
    expect(failedCallOf(error)?.op.name).toBe("add");
  });

  test("any value can be shown", async () => {
    await python.run(`
from _rowsplit.bridge.encode import shown
def value():
    loop = []
    loop.append(loop)
    return shown([1.0, {2: None, "a": 0}, np.ones(2), np.arange(1), tf.int32, loop])`);
    const [float, mapping, ones, range, dtype, [loop]] = binding.call("__main__:value");
    expect(float).toEqual(new TypedNumber(1, "float32"));
    expect([mapping instanceof PythonMapping, ...mapping.keys()]).toEqual([true, 2, "a"]);
    expect([ones.value.dtype, ones.value.toList(), range.value.toList()]).toEqual(["float64", [1, 1], [0]]);
    expect([String(dtype), loop instanceof PythonObject]).toEqual(["tf.int32", true]);
  });
});

test("a thousand runs leave no more handles or references than one", async () => {
  const source = `
Pair = collections.namedtuple("Pair", "x y")
def rows():
    yield Pair([1], {0: 2})
ds = tf.data.Dataset.from_generator(rows, Pair(tf.int32, {0: tf.int32}))
unfinished = iter(ds)
first = tf.nest.flatten([next(unfinished), object()])
try:
    tf.nest.map_structure(lambda x: x + 0.5, first[0])
except tf.errors.OpError as error:
    kept = error`;
  async function live() {
    const references = await resultOf(
      "gc.collect()\nlen(__import__('_rowsplit.bridge.handles').bridge.handles.references)",
    );
    return { references, handles: binding.liveHandles };
  }
  await python.run(source);
  const atFirst = await live();
  for (let run = 0; run < 1000; run++) await python.run(source);
  expect(await live()).toEqual(atFirst);
  await python.run("more = [tf.constant(n) for n in range(5)]");
  expect((await live()).handles).toBe(atFirst.handles + 5);
}, 240_000);

test("a utility that gives numpy arrays still gives them in a trace", async () => {
  const source = "tf.function(lambda: tf.keras.utils.pad_sequences([[1], [2, 3]]).tolist()[0][1])().numpy()";
  expect(await resultOf(source)).toBe(1);
});
