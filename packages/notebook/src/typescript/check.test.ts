import { type CheckView, viewSchema } from "@rowsplit/pictures/views";
import * as v from "valibot";
import { expect, test } from "vitest";
import { failureOf, logged, runFresh } from "../../test/harness.ts";

const PRELUDE = `
const rt = tf.ragged.constant;
const { Dataset } = tf.data;
const builder = (ids) => new tf.TfExampleBuilder().addIntsFeature("ids", ids);
const sparse = (indices, values) => new tf.SparseTensor(indices, values, [2, 3]);
const boxes = (rows) => tf.rawOps.raggedTensorToVariant(rt(rows).nestedRowSplits, rt(rows).flatValues, true);
class Doc extends tf.BatchableExtensionType({ ids: tf.Tensor, lang: String }) {}`;

async function checked(args: string): Promise<CheckView> {
  const [, { outputs, failure }] = await runFresh(PRELUDE, `rowsplit.check(${args})`);
  expect(failure).toBeUndefined();
  return v.parse(viewSchema, outputs[0].view) as CheckView;
}

/** An answer, a goal, and what is said of them. */
const DIFFERENCES = [
  ["tf.constant([[1]])", "rt([[1]])", "Yours is a `Tensor`, and the goal is a `RaggedTensor`."],
  ["tf.constant([1])", "tf.constant([1.5])", "Yours has dtype int32, and the goal has float32."],
  ["tf.zeros([2])", "tf.zeros([2, 1])", "Yours has shape `[2]`, and the goal has `[2, 1]`."],
  ["rt([[1], [2]])", "rt([[1]])", "Yours has shape `[2, null]`, and the goal has `[1, null]`."],
  ["rt([[1], [2]])", "rt([[1], [2, 3]])", "Row 1 has 1 value in yours and 2 in the goal."],
  [
    "rt([[1], [2, 3]])",
    "rt([[1], [5, 6]])",
    "The value at [1, 0] is 2 in yours and 5 in the goal; 2 values differ in all.",
  ],
  ["tf.constant(0.1)", "tf.constant(0.11)", "The value is 0.1 in yours and 0.11 in the goal."],
  ["tf.constant([NaN, 1])", "tf.constant([NaN, Infinity])", "The value at [1] is 1 in yours and Infinity in the goal."],
  ["2n ** 60n", "2n ** 60n + 1n", "Yours is 1152921504606846976, and the goal is 1152921504606846977."],
  ["[1, 2]", "tf.tuple(1, 2)", "Yours is a list, and the goal is a tuple."],
  ["[1]", "tf.constant([1])", "Yours is a list, and the goal is a `Tensor`."],
  ["{ a: 1, b: 2 }", "{ a: 1, c: 2 }", 'The goal has "c", and yours lacks it.'],
  ["{ a: [0, 'x'] }", "{ a: [0, 'y'] }", 'At `["a"][1]`, yours is the string "x", and the goal is the string "y".'],
  ["sparse([[0, 1]], [7])", "sparse([[1, 1]], [7])", "Entry 0 is stored at [0, 1] in yours and at [1, 1] in the goal."],
  ["sparse([[0, 1]], [7])", "sparse([[0, 1]], [8])", "The value at [0, 1] is 7 in yours and 8 in the goal."],
  ["sparse([[0, 1]], [7])", "sparse([[0, 1], [1, 0]], [7, 8])", "Yours stores 1 entry, and the goal stores 2."],
  ["new tf.TensorSpec([3])", "new tf.TensorSpec([null])", "Yours has shape `[3]`, and the goal has `[null]`."],
  ["new tf.TensorShape(null)", "new tf.TensorShape([])", "Yours has an unknown shape, and the goal has `[]`."],
  ["tf.shape(rt([[1], []]))", "tf.shape(rt([[], [1]]))", "Row 0 has 1 value in yours and 0 in the goal."],
  [
    "tf.RowPartition.fromRowLengths([1, 2])",
    "tf.RowPartition.fromRowLengths([1, 1])",
    "Row 1 has 2 values in yours and 1 in the goal.",
  ],
  ["Dataset.range(2)", "Dataset.range(3)", "Yours has 2 elements, and the goal has 3."],
  [
    "Dataset.range(4).batch(3)",
    "Dataset.range(4).batch(2)",
    "In element 0, yours has shape `[3]`, and the goal has `[2]`.",
  ],
  ["Uint8Array.of(1, 2)", "Uint8Array.of(1, 255)", "Byte 1 is 0x02 in yours and 0xff in the goal."],
  ["Uint8Array.of(1, 2)", "Uint8Array.of(1)", "Yours has 2 bytes, and the goal has 1."],
  ["builder([1]).example", "builder([2]).example", 'At `["ids"]`, the value at [0] is 1 in yours and 2 in the goal.'],
  ["boxes([[1], [2]])", "boxes([[1], [3]])", "The value at [1] is not the goal's."],
  [
    "new Doc({ ids: [1], lang: 'en' })",
    "new Doc({ ids: [2], lang: 'en' })",
    "At `.ids`, the value at [0] is 1 in yours and 2 in the goal.",
  ],
];

test.each(DIFFERENCES)("%s differs from %s, and each matches itself", async (yours, goal, message) => {
  expect(await checked(`${yours}, ${goal}`)).toMatchObject({ solved: false, message });
  for (const side of [yours, goal]) expect((await checked(`${side}, ${side}`)).solved).toBe(true);
});

test.each([
  ["rt([[1, 2], [3, 4]]), [[1, 2], [3, 4]]", true],
  ["rt([[1], []], { dtype: 'float64' }), [[1], []]", true],
  ["tf.constant('a'), 'a'", true],
  ["tf.constant([1]), [1.5]", false],
  ["tf.constant([1]), [{}]", false],
  ["Dataset.range(3).batch(2), [[0, 1], [2]]", true],
  ["Dataset.range(3).repeat(), [0, 1, 2]", false],
  ["tf.divide(1, 3), 0.3333333", true],
  ["tf.divide(1, 3), 0.33", false],
  ["tf.divide(1, 3), 0.33, { tolerance: 0.01 }", true],
  ["builder([1]), builder([1]).example", true],
])("check(%s) is %s", async (args, solved) => {
  expect((await checked(args)).solved).toBe(solved);
});

test("the differing path and row are marked on both sides", async () => {
  const { yours, goal } = await checked("{ a: 0, b: rt([[1], [2]]) }, { a: 0, b: rt([[1], []]) }");
  for (const side of [yours, goal]) {
    expect(side?.tree?.nodes.filter(({ mark }) => mark).map(({ key }) => key)).toEqual(["b"]);
    expect(side?.leaf).toMatchObject({ name: '["b"]', marks: [{ index: [1] }] });
  }
});

test("with no answer yet, only the goal is drawn", async () => {
  const view = await checked("null, tf.range(3)");
  expect(view).toMatchObject({ solved: false, yours: undefined, goal: { leaf: { marks: [] } } });
});

test("the verdict can be read by code, and a later change to the answer leaves its picture alone", async () => {
  expect(await logged("const { ok, message } = rowsplit.check(1, 2); console.log(ok, message)")).toBe(
    "false Yours is 1, and the goal is 2.",
  );
  const [{ outputs }] = await runFresh("const list = [1]; const verdict = rowsplit.check(list, [2]); list.push(3);");
  expect((outputs[1].view as CheckView).yours?.tree?.nodes[0].size).toBe(1);
});

test.each([
  ["1", /no goal/],
  ["1, 1, { tolerance: -1 }", /not negative/],
  ["Dataset.counter(), Dataset.counter()", /at most 1000 elements/],
  ["((list) => (list.push(list), list))([]), []", /254/],
])("check(%s) is refused", async (args, message) => {
  expect((await failureOf(PRELUDE, `rowsplit.check(${args})`)).message).toMatch(message);
});
