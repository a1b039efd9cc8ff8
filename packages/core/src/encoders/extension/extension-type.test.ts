import * as tf from "@rowsplit/core";
import { openExtension, trace } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { thrownBy } from "../../../test/arbitraries.ts";

class Masked extends tf.BatchableExtensionType({ values: tf.Tensor, mask: tf.Tensor }) {
  validate() {
    this.values.shape.assertIsCompatibleWith(this.mask.shape);
  }

  get kept() {
    return tf.booleanMask(this.values, this.mask);
  }
}

const { field } = tf;
class Everything extends tf.BatchableExtensionType({
  inner: Masked,
  pair: field.tuple(tf.Tensor, field.int),
  layers: field.tupleOf(tf.Tensor),
  named: field.mapping(field.union(tf.Tensor, tf.RaggedTensor)),
  weights: field.optional(tf.Tensor),
  lang: field.withDefault(String, "en"),
  kind: field.withDefault(field.dtype, "int32"),
}) {}

const masked = new Masked({ values: [1, 2], mask: [true, false] });
const given = { inner: masked, pair: [[3], 4], layers: [[5], [6]], named: { z: [7], a: tf.ragged.constant([[8]]) } };

test("fields are converted, defaults filled in, and tensors flattened in the declared order", () => {
  const value = new Everything(given);
  expect([value.lang, value.weights, value.pair[1], tf.isTuple(value.layers)]).toEqual(["en", null, 4, true]);
  const flat = tf.nest.flatten(value, { expandComposites: true }).map((tensor) => tensor.toList());
  expect(flat).toEqual([[1, 2], [true, false], [3], [5], [6], [8], [0, 1], [7]]);
  expect(tf.nest.mapStructureWith({ expandComposites: true }, tf.identity, value).equals(value)).toBe(true);
  expect(value.equals(new Everything({ ...given, layers: [[5], [0]] }))).toBe(false);
  expect(openExtension(value).fields.map(([name]) => name)).toEqual([
    "inner",
    "pair",
    "layers",
    "named",
    "weights",
    "lang",
    "kind",
  ]);
});

test.each([
  [{ inner: 1 }, "wrong-field-type", ["inner"]],
  [{ pair: [1] }, "wrong-field-type", ["pair"]],
  [{ pair: [1, 0.5] }, "wrong-field-type", ["pair", 1]],
  [{ layers: [1, [[1], [2, 3]]] }, "wrong-field-type", ["layers", 1]],
  [{ named: { a: null } }, "wrong-field-type", ["named", "a"]],
  [{ kind: "int" }, "wrong-field-type", ["kind"]],
  [{ layers: undefined }, "missing-field", ["layers"]],
  [{ colour: 1 }, "unknown-field", ["colour"]],
])("%j is refused at its path", (change, code, path) => {
  const error = thrownBy(() => new Everything({ ...given, ...change }));
  expect([error.name, error.diagnosis.code, error.diagnosis.path]).toEqual(["TypeError", code, path]);
});

test("a declaration is checked when it is made", () => {
  expect(thrownBy(() => tf.ExtensionType({ spec: tf.Tensor })).diagnosis.code).toBe("bad-field-name");
  expect(thrownBy(() => tf.ExtensionType({ ids: Array })).diagnosis.code).toBe("not-a-field-type");
  class Bare extends tf.BatchableExtensionType {}
  expect(thrownBy(() => new Bare({})).diagnosis.code).toBe("fields-not-declared");
  expect(thrownBy(() => field.withDefault(String, 3)).diagnosis.code).toBe("wrong-field-type");
});

test("nothing in a value can be changed", () => {
  const value = new Everything(given);
  expect(thrownBy(() => Object.assign(value, { lang: "fr" })).name).toBe("AttributeError");
  expect(thrownBy(() => Object.assign(value.spec, { lang: "fr" })).name).toBe("AttributeError");
  expect([value, value.spec, value.named, value.layers].every(Object.isFrozen)).toBe(true);
});

test("`validate` runs for `new`, in a trace too, and methods survive batching", () => {
  expect(thrownBy(() => new Masked({ values: [1], mask: [true, false] })).diagnosis.code).toBe("shapes-incompatible");
  const traced = () => trace([new tf.TensorSpec([3])], ([values]) => [new Masked({ values, mask: [true] })]);
  expect(thrownBy(traced).diagnosis.code).toBe("shapes-incompatible");
  expect(tf.mapFn((row) => row, masked).kept.toList()).toEqual([1]);
});

test("specs compare field by field, and a subclass is another type", () => {
  const open = new Masked.Spec({
    values: new tf.TensorSpec([null], { dtype: "int32" }),
    mask: new tf.TensorSpec([null], { dtype: "bool" }),
  });
  expect([open.isCompatibleWith(masked), masked.spec.isSubtypeOf(open), open.isSubtypeOf(masked.spec)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(masked.spec.mostSpecificCommonSupertype([new Masked({ values: [1], mask: [true] }).spec]).equals(open)).toBe(
    true,
  );
  expect(masked.spec).toBeInstanceOf(Masked.Spec);
  class Other extends Masked {}
  expect(open.isCompatibleWith(new Other({ values: [1], mask: [true] }))).toBe(false);
  const { spec } = new Everything(given);
  for (const change of [{ lang: "fr" }, { layers: [[5]] }, { weights: 1 }, { layers: [["a"], ["b"]] }]) {
    expect(spec.mostSpecificCommonSupertype([new Everything({ ...given, ...change }).spec])).toBeNull();
  }
});

test("in a trace the fields are symbolic, and a replay builds real values", () => {
  const traced = trace([masked.spec], ([{ values, mask }]) => {
    expect(thrownBy(() => values.toList()).diagnosis.code).toBe("symbolic-value");
    return [new Masked({ values: tf.multiply(values, 10), mask })];
  });
  expect(traced.replay([masked])[0].equals(new Masked({ values: [10, 20], mask: [true, false] }))).toBe(true);
});

test("fields may be named like members that core does not need", () => {
  class Graph extends tf.BatchableExtensionType({ batch: tf.Tensor, contents: tf.Tensor }) {}
  const graph = new Graph({ batch: [0, 1], contents: ["a", "b"] });
  expect(tf.mapFn((row) => row, graph).contents.toList()).toEqual(["a", "b"]);
});

test("batching names the field that has no axis 0, and the inner type that has no encoder", () => {
  const scalar = new Everything({ ...given, inner: new Masked({ values: 1, mask: true }) });
  expect(thrownBy(() => scalar.spec.unbatch()).diagnosis.path).toEqual(["inner", "values"]);
  class Plain extends tf.ExtensionType({ x: tf.Tensor }) {}
  class Outer extends tf.BatchableExtensionType({ plain: Plain }) {}
  expect(() => new Outer({ plain: new Plain({ x: 1 }) }).spec.batch(2)).toThrow(/Derive "Plain" from/);
});
