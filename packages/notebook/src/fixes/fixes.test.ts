import { allOps, type Edit, type Op } from "@rowsplit/core/internal";
import { applyFix } from "@rowsplit/notebook";
import * as v from "valibot";
import { expect, test } from "vitest";
import { runFresh } from "../../test/harness.ts";
import { CallPlace } from "../typescript/compile/call-place.ts";
import { compileCell } from "../typescript/compile/compile.ts";
import { fixSchema } from "./fix.ts";
import { placeEdits } from "./place-edit.ts";

const ABOVE = `const rt = tf.ragged.constant([[1, 2], [3]]), ints = tf.constant([1]), floats = tf.constant([0.5]);
const big = "3000000000", outType = "int32", options = {}, pair = [ints, floats], plus = tf.add;
const add = (a, b) => tf.add(b, a);`;

async function fixesFor(source: string) {
  const { failure } = (await runFresh(ABOVE, source))[1];
  expect(failure?.kind).toBe("thrown");
  return failure?.fixes ?? [];
}

test.each([
  ["tf.reverse(ints, 0)", "tf.reverse(ints, [0])"],
  ['tf.strings.toNumber(big, { outType: "int32" })', 'tf.strings.toNumber(big, { outType: "int64" })'],
  ["tf.strings.toNumber(big, { outType })", 'tf.strings.toNumber(big, { outType: "int64" })'],
  ["tf.constant([[1], [2, 3]])", "tf.ragged.constant([[1], [2, 3]])"],
  ["tf.abs(tf.add(rt, [10, 20]))", "tf.abs(tf.add(rt, tf.expandDims([10, 20], 1)))"],
  ["tf.add(ints, floats)", 'tf.add(tf.cast(ints, "float32"), floats)'],
  ["tf.concat([floats, ints], 0)", 'tf.concat([floats, tf.cast(ints, "float32")], 0)'],
  ["tf.transpose(rt)", "tf.transpose(rt.toTensor())"],
  ["tf.transpose(big ? rt : rt)", "tf.transpose((big ? rt : rt).toTensor())"],
  ["[1].map(() => tf.reverse(ints, 0))", "[1].map(() => tf.reverse(ints, [0]))"],
])("%s is fixed as %s, which runs", async (source, expected) => {
  const [fix] = await fixesFor(source);
  expect(fix && applyFix(source, fix)?.source).toBe(expected);
  expect((await runFresh(ABOVE, expected))[1].failure).toBeUndefined();
});

test.each([
  ["{ numParallelCalls: 2 }", ""],
  ["{ numParallelCalls: 2, deterministic: true, dropRemainder: true }", ", { dropRemainder: true }"],
  ["{ dropRemainder: true, numParallelCalls: (2) }", ", { dropRemainder: true }"],
])("a batch with %s becomes a padded one, without the options that only it has", async (options, kept) => {
  const rows = "tf.data.Dataset.range(1, 4).map((n) => tf.range(n))";
  const source = `${rows}.batch(2, ${options})`;
  const [fix] = await fixesFor(source);
  expect(applyFix(source, fix)?.source).toBe(`${rows}.paddedBatch(2${kept})`);
  expect(fix.label).toContain("without `numParallelCalls`");
});

test.each([
  ["spread arguments", "tf.add(...pair)"],
  ["a list that is not written out", "tf.concat(pair, 0)"],
  ["an options variable", "const o = { outType }; tf.strings.toNumber(big, o)"],
  ["options that a spread may replace", "tf.strings.toNumber(big, { outType, ...options })"],
  ["another name for the op", "plus(ints, floats)"],
  ["another cell's function of the same name", "add(ints, floats)"],
  ["an option that the other op lacks", "tf.constant([[1], [2, 3]], { shape: [3] })"],
])("there is no fix through %s", async (_, source) => {
  expect(await fixesFor(source)).toEqual([]);
});

test("spread arguments get the advice but no button", async () => {
  const [{ failure }] = await runFresh("tf.reverse(...[[1, 2], 0])");
  expect([failure?.view.fix, failure?.fixes ?? []]).toEqual([expect.any(String), []]);
});

/** The source after `edit`, made to its outermost call as a call of `name`. */
async function edited(source: string, name: string, edit: object): Promise<string | undefined> {
  const op = allOps().find((each) => each.name === name) as Op;
  const site = compileCell(source, new Set()).sites.at(-1);
  const call = new CallPlace(source, site, site).written(op);
  const [fix] = call ? placeEdits([{ label: "Fix", ...edit } as Edit], call, op) : [];
  return fix && applyFix(source, fix)?.source;
}

test.each([
  ["tf.reduceSum(x)", "tf.reduceSum(x, { axis: 1 })"],
  ["tf.reduceSum(x, /* all */)", "tf.reduceSum(x, { axis: 1 }, /* all */)"],
  ["tf.reduceSum(x, {})", "tf.reduceSum(x, { axis: 1 })"],
  ["tf.reduceSum(x, { keepdims: true, })", "tf.reduceSum(x, { keepdims: true, axis: 1, })"],
  ['tf.reduceSum(x, { "axis": 0 } as const)', 'tf.reduceSum(x, { "axis": 1 } as const)'],
])("an option is set in %s", async (source, expected) => {
  expect(await edited(source, "reduceSum", { kind: "set-argument", param: "axis", value: 1 })).toBe(expected);
  expect((await runFresh("const x = [[1]];", expected))[1].failure).toBeUndefined();
});

test("a positional argument is added only in the next place", async () => {
  expect(await edited("tf.range(2)", "range", { kind: "set-argument", param: "limit", value: 5 })).toBe(
    "tf.range(2, 5)",
  );
  expect(await edited("tf.range(2)", "range", { kind: "set-argument", param: "delta", value: 5 })).toBeUndefined();
});

test("a method's receiver is wrapped, and a method is renamed", async () => {
  const wrap = { kind: "wrap-argument", param: "self", callee: "cast", args: ["int64"] };
  expect(await edited("a.b.toTensor()", "RaggedTensor.toTensor", wrap)).toBe('tf.cast(a.b, "int64").toTensor()');
  const rename = { kind: "replace-callee", callee: ".toSparse" };
  expect(await edited("a.toTensor()", "RaggedTensor.toTensor", rename)).toBe("a.toSparse()");
});

test("a fix can carry names and literals, but no code", () => {
  const fix = { kind: "wrap", label: "Fix", start: 0, end: 1, callee: "cast", args: ['"); run("'], loose: false };
  expect(applyFix("x", v.parse(fixSchema, fix))?.source).toBe(String.raw`tf.cast(x, "\"); run(\"")`);
  expect(v.is(fixSchema, { ...fix, callee: "cast(run())" })).toBe(false);
  expect(applyFix("", v.parse(fixSchema, fix))).toBeUndefined();
});
