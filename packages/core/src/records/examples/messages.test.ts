import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";

const { Example, Feature, FeatureList, Int64List } = tf.train;
const refusal = (name: string, code: string) =>
  expect.objectContaining({ name, diagnosis: expect.objectContaining({ code }) });

test("the builder shares nothing with what it is given or gives", () => {
  const given = new Example({ features: { feature: { a: { int64List: { value: [1] } } } } });
  const builder = new tf.TfExampleBuilder().set(given).addFloatsFeature("b", 2);
  given.clear();
  builder.example.features.feature.a.int64List.value.push(9);
  expect(builder.example.toJSON()).toEqual({
    features: { feature: { a: { int64List: { value: ["1"] } }, b: { floatList: { value: [2] } } } },
  });
});

test("a refused feature names its key and leaves the builder as it was", () => {
  const builder = new tf.TfExampleBuilder();
  expect(() => builder.addIntsFeature("ids", [1, 2.5])).toThrow(/"ids".*value 1 is the number 2.5/);
  expect(() => builder.addFeatureDict({ a: new Feature(), b: 3 })).toThrow(refusal("TypeError", "wrong-message-type"));
  expect(builder.serializedExample).toHaveLength(0);
});

test("reading a part leaves it unset, and changing it sets all above it", () => {
  const example = new Example();
  const { feature } = example.features;
  expect(example.hasField("features")).toBe(false);
  feature.ids.int64List.value.push(7, 2n ** 63n - 1n);
  expect([...Example.parse(example.serialize()).features.feature.ids.int64List.value]).toEqual([7, 2n ** 63n - 1n]);
  feature.ids.floatList.value.push(0.1);
  expect(feature.ids.whichOneof("kind")).toBe("float_list");
  expect(feature.ids.int64List.value).toHaveLength(0);
  delete feature.ids;
  expect(String(example)).toBe("features {\n}\n");
});

test("a list changes as an array does, but checks its values and has no gaps", () => {
  const { value } = new Int64List({ value: [3, 1] });
  value.unshift(5, 4);
  value.sort((a, b) => a - b);
  expect([value.pop(), ...value]).toEqual([5, 1, 3, 4]);
  expect(() => value.push(6, "7")).toThrow(refusal("TypeError", "wrong-feature-value"));
  expect(() => Reflect.set(value, 9, 1)).toThrow(refusal("IndexError", "index-out-of-range"));
  expect([...value]).toEqual([1, 3, 4]);
});

test("the steps of a feature list can be changed and reordered in place", () => {
  const list = new FeatureList({ feature: [{ int64List: { value: [1] } }] });
  list.feature.push(new Feature());
  list.feature[1].int64List.value.push(2);
  list.feature.reverse();
  expect(list.feature.map((step) => step.int64List.value[0])).toEqual([2, 1]);
});

test("a message cannot be assigned, only copied or merged", () => {
  const { features } = new Example();
  const one = new Feature({ int64List: { value: [1] } });
  expect(() => Reflect.set(features.feature, "a", one)).toThrow(refusal("ValueError", "message-assigned"));
  expect(() => Reflect.set(one, "int64List", null)).toThrow(refusal("AttributeError", "field-assigned"));
  features.feature.a.copyFrom(one).mergeFrom(one);
  expect([...features.feature.a.int64List.value]).toEqual([1, 1]);
});

test("keys that JavaScript treats specially are ordinary keys, and probing adds none", async () => {
  const { feature } = new tf.TfExampleBuilder().addIntsFeature("__proto__", 1).addIntsFeature("2", 1).example.features;
  expect(Object.keys(await feature)).toEqual(["__proto__", "2"]);
  expect(Object.keys(JSON.parse(JSON.stringify(feature)))).toEqual(["2", "__proto__"]);
});

test("text may use lists, comments and escapes, and a fault has its line", () => {
  const text = String.raw`bytes_list: < value: ["a" 'b', "\x41\101\u00e9"] > # two`;
  expect(Feature.fromText(text).equals(new Feature({ bytesList: { value: ["ab", "AAé"] } }))).toBe(true);
  expect(() => Feature.fromText("int64_list {\n  value: 1.5 }")).toThrow(/Line 2, column 10.*"1.5"/);
});

test("a bare integer in JSON stays exact", () => {
  expect([...Int64List.fromJson('{ "value": [9007199254740993, "-2"] }').value]).toEqual([9007199254740993n, -2]);
});
