import * as tf from "@rowsplit/core";
import { isAnyTensor, originsOf, readScalar, valuesIn } from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf } from "../packages/core/src/ops/origins.ts";
import { build } from "../packages/core/src/values/any-tensor.ts";
import { invoke } from "../packages/core/src/values/dispatch.ts";
import { mapValues } from "../packages/core/src/values/walk.ts";
import { callsByOp } from "./calls.ts";

const calls = [...callsByOp()].filter(([, [{ op }]]) => !["fresh", "unfollowed"].includes(op.origin.kind));
const hasCells = (value) => (isAnyTensor(value) || value instanceof tf.SparseTensor) && value.dtype !== "variant";
const read = (value, cell) => readScalar(cellsOf(value), value.dtype, cell);
const sourceOf = ({ args }, { param, item }) => valuesIn([args[param]])[item ?? 0];

/** Each cell of each result, with its origins. */
function cellsOfStep(step) {
  const lookup = originsOf(step);
  return valuesIn([step.result]).flatMap((result, output) =>
    Array.from({ length: hasCells(result) ? cellsOf(result).length : 0 }, (_, cell) => ({
      result,
      output,
      cell,
      origins: [...lookup(cell, output)],
    })),
  );
}

test.each(calls)("%s: origins are real cells, and a moved cell equals its origin", (_, steps) => {
  for (const step of steps.slice(0, 200)) {
    for (const { result, cell, origins } of cellsOfStep(step)) {
      for (const origin of origins) {
        const inRange = origin.cell >= 0 && origin.cell < cellsOf(sourceOf(step, origin)).length;
        expect(inRange, `${step.place}: ${JSON.stringify(origin)}`).toBe(true);
      }
      if (step.op.origin.kind !== "moved" || origins.some((origin) => !hasCells(sourceOf(step, origin)))) continue;
      const expected = origins.map((origin) => read(sourceOf(step, origin), origin.cell));
      const padding = { string: "", bool: false, complex64: "0+0j" }[result.dtype] ?? 0;
      expect([read(result, cell)], `${step.place}: cell ${cell}`).toEqual(origins.length === 0 ? [padding] : expected);
    }
  }
});

/** `value` with one cell changed. */
function disturbed(value, cell) {
  if (value instanceof tf.SparseTensor) return value.withValues(disturbed(value.values, cell));
  if (value.dtype.startsWith("complex")) {
    return tf.complex(disturbed(tf.real(value), cell), tf.imag(value));
  }
  const old = read(value, cell);
  // Base64 refuses most text that has grown by a character.
  const text = /^[\w-]{8,}=*$/.test(`${old}`) ? `7${`${old}`.slice(1)}` : `${old}7`;
  const changed = { string: text, bool: !old }[value.dtype] ?? (typeof old === "bigint" ? old ^ 1n : Number(old) + 1);
  const cells = Array.from({ length: cellsOf(value).length }, (_, at) => (at === cell ? changed : read(value, at)));
  return build(value.spec, { levels: value.tree.levels, storage: tf.constant(cells, { dtype: value.dtype }).storage });
}

/** In these, one cell decides where the others go; or the cells are boxes, records or files, which hold no number to change. */
const REARRANGING =
  /^io\.parse|range$|argsort|topK|^unique|[bB]incount|^histogramFixedWidth$|confusion|Permutation|toIndicator|^where$|[sS]plit$|unicodeDecode|decodeWav|^io\.(decode(AndCrop)?Jpeg|decode(Png|Gif|Bmp|Image)|extractJpegShape)$|Variant$/;
const computed = calls.filter(
  ([name, [{ op }]]) => op.origin.kind !== "moved" && !op.stateful && !REARRANGING.test(name),
);

test.each(computed)("%s: changing an input cell changes only the cells that name it", (_, steps) => {
  let checked = 0;
  const property = fc.property(fc.nat(steps.length - 1), fc.nat(), (at, pick) => {
    const [step, cells] = [steps[at], cellsOfStep(steps[at])];
    const named = cells.flatMap(({ origins }) => origins);
    fc.pre(named.length > 0);
    const { param, item, cell: changed } = named[pick % named.length];
    const source = sourceOf(step, { param, item });
    fc.pre(hasCells(source));
    let position = 0;
    const args = {
      ...step.args,
      [param]: mapValues([step.args[param]], (value) =>
        position++ === (item ?? 0) ? disturbed(value, changed) : value,
      )[0],
    };
    let results = [];
    try {
      results = valuesIn([invoke(step.op, args)]);
    } catch (error) {
      if (error.diagnosis === undefined) throw error;
      return;
    }
    if (results.some((result, output) => !result.spec.equals(valuesIn([step.result])[output].spec))) return;
    // A sparse result that stores other cells now cannot be compared cell by cell.
    const layoutOf = (value) => (value instanceof tf.SparseTensor ? String(value.indices.toList()) : "");
    if (results.some((result, output) => layoutOf(result) !== layoutOf(valuesIn([step.result])[output]))) return;
    checked++;
    const isChanged = (origin) => origin.param === param && origin.item === item && origin.cell === changed;
    for (const { result, output, cell } of cells.filter(({ origins }) => !origins.some(isChanged))) {
      expect(read(results[output], cell), `${step.place}: cell ${cell}`).toEqual(read(result, cell));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(checked).toBeGreaterThan(0);
});
