import { readFileSync } from "node:fs";
import * as tf from "@rowsplit/core";
import { ExtensionValue } from "@rowsplit/core/internal";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { boxed, Doc, docs, reversingBatches, spans, throwing } from "../../test/encoder-samples.ts";
import { describeValue } from "../describe-value.ts";
import { type View, type ViewRequest, viewSchema } from "../kinds.ts";
import type { Inset, ValueParts } from "./schema.ts";

function viewOf<Kind extends View["kind"]>(kind: Kind, value: unknown, request?: ViewRequest) {
  const view = v.parse(viewSchema, describeValue(value, request));
  expect(view.kind).toBe(kind);
  return view as Extract<View, { kind: Kind }>;
}

const cellsOf = (inset?: Inset) => inset?.grid.rows.flatMap(({ cells }) => cells.map(({ text }) => text)).join(" ");
const namesOf = (parts?: ValueParts) => parts?.shown.map(({ path }) => path.map(({ key }) => key).join("."));
const rowsOf = (parts: ValueParts | undefined, at: number) =>
  parts?.shown[at].pieces.map(({ inset }) => cellsOf(inset));
const check = (samples: Parameters<typeof tf.checkBatchEncoder>[0], request?: ViewRequest) =>
  viewOf("encoder", tf.checkBatchEncoder(samples), request);

describe("a variant", () => {
  test("opens each box on its values, then its splits from the inside out", () => {
    const { boxes } = viewOf("variant", boxed(tf.ragged.constant([[[[1, 2], []], [[3]]], []])));
    expect(boxes.shown[0].parts.map(({ name, axis, inset }) => [name, axis, cellsOf(inset)])).toEqual([
      ["values", undefined, "1 2 3"],
      ["splits", 2, "0 2 2 3"],
      ["splits", 1, "0 2 3"],
    ]);
  });

  test("of many boxes opens the one that is asked for, and ignores one that it lacks", () => {
    const many = tf.reshape(boxed(tf.RaggedTensor.fromUniformRowLength(tf.range(2000), 2)), [250, 4]);
    const { boxes, opened } = viewOf("variant", many, { box: [100, 1] });
    expect(boxes.shown).toHaveLength(6);
    expect(boxes.shown.find(({ at }) => at === 401)?.index).toEqual([100, 1]);
    expect(cellsOf(opened?.inset)).toBe("802 803");
    for (const box of [[250, 0], [0], [0.5, 0]]) expect(viewOf("variant", many, { box }).opened).toBeUndefined();
  });

  test("moves the window inside one box", () => {
    const long = boxed(tf.RaggedTensor.fromRowLengths(tf.range(1000), [1000]));
    const valuesIn = (request?: ViewRequest) => viewOf("variant", long, request).boxes.shown[0].parts[0].inset;
    expect(cellsOf(valuesIn())).not.toContain("500");
    expect(cellsOf(valuesIn({ windows: { [valuesIn().id]: [500] } }))).toContain("500");
  });

  test("in a nest shows closed boxes", () => {
    const { nodes } = viewOf("nest", { rows: boxed(tf.ragged.constant([[1, 2], []])) });
    expect(nodes[1].preview?.rows[0].cells[0]).toMatchObject({ label: "<2>", text: "<dense int32 [2]>", state: "box" });
  });
});

describe("an extension type", () => {
  class Shelf extends tf.ExtensionType({
    top: Doc,
    tags: tf.field.tupleOf(String),
    more: tf.field.mapping(tf.Tensor),
  }) {}
  const shelf = new Shelf({ top: docs()[0], tags: ["a", "b"], more: { w: [0.5] } });

  test("lists nested types, containers and static fields, for a value and for its spec", () => {
    const [value, spec] = [viewOf("extension", shelf), viewOf("extension", tf.typeSpecFromValue(shelf))];
    expect(namesOf(value.fields)).toEqual(["top", "top.tokens", "top.label", "tags", "more", "more.w"]);
    expect(value.fields.shown[3]).toMatchObject({ role: "static", text: 'tuple("a", "b")' });
    expect(rowsOf(value.fields, 1)).toEqual(["3 1 4 1"]);
    expect(namesOf(spec.fields)).toEqual(namesOf(value.fields));
    expect(spec).toMatchObject({ type: "Shelf", form: "spec", batchable: false });
  });

  test("that is symbolic has the fields of its spec", () => {
    let symbolic: unknown;
    tf.data.Dataset.fromTensors(docs()[0]).map((doc) => (symbolic = doc));
    const { form, fields } = viewOf("extension", symbolic, { batching: true });
    expect([form, namesOf(fields), rowsOf(fields, 0)]).toEqual(["symbolic", ["tokens", "label"], []]);
  });

  test("counts the fields beyond its limit", () => {
    const more = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`${at}`.padEnd(90, "x"), at]));
    expect(viewOf("extension", new Shelf({ top: docs()[0], tags: [], more })).fields.omitted).toBe(105 - 24);
  });

  test("in a nest is named with its fields", () => {
    expect(viewOf("nest", docs()).nodes[1].text).toBe("{tokens, label}");
  });

  test("is batched again from its rows, which may differ in length", () => {
    const batch = new Doc({ tokens: tf.ragged.constant([[3, 1, 4], [1]]), label: [1, 0] });
    const { batching } = viewOf("extension", batch, { batching: true });
    expect(batching?.encoder?.laws.every(({ holds, trials }) => holds && trials > 0)).toBe(true);
    expect(rowsOf(batching?.encoder?.flow.decoded, 0)).toEqual(["3 1 4", "1"]);
  });

  test("with no rows is batched with itself, and says why", () => {
    const { batching } = viewOf("extension", docs()[0], { batching: true });
    expect(batching).toMatchObject({ rows: 0, refusal: expect.stringContaining("label"), encoder: { samples: 2 } });
  });

  test("keeps its fields when its encoder throws an error of its own class", () => {
    class Unfinished extends Error {}
    const encoded = () => {
      throw new Unfinished("later");
    };
    const { fields, batching } = viewOf("extension", spans({ encoded })[0], { batching: true });
    expect([namesOf(fields), batching?.refusal]).toEqual([["lo", "hi"], expect.stringContaining("later")]);
  });
});

describe("a checked encoder", () => {
  test("shows every stage, with a row for each sample", () => {
    const { flow, counterexample } = check(docs());
    expect(
      flow.values[1].components?.shown[0].pieces[0].boxes?.shown[0].parts.map(({ inset }) => cellsOf(inset)),
    ).toEqual(["5 9 2", "0 1 3"]);
    expect(rowsOf(flow.stacked, 1)).toEqual(["1", "0"]);
    expect(rowsOf(flow.decoded, 0)).toEqual(["3 1 4 1", "5 9 2"]);
    expect(flow.specs.decoded?.shown[0].summary?.dims).toEqual([2, 2, null]);
    expect(counterexample).toBeUndefined();
  });

  test("opens sparse boxes, and does not blame a batch for taking the largest shape", () => {
    const { flow } = check([tf.sparse.fromDense([0, 7]), tf.sparse.fromDense([1, 0, 2])]);
    const { parts } = flow.stacked?.shown[0].pieces[0].boxes?.shown[0] ?? { parts: [] };
    expect(parts.map(({ name, inset }) => `${name} ${cellsOf(inset)}`)).toEqual([
      "values 7",
      "indices 1",
      "denseShape 2",
    ]);
    expect(flow.decoded?.shown[0].pieces.map(({ differs }) => differs)).toEqual([false, false]);
  });

  test("of many samples draws both ends and the one asked for", () => {
    const { flow, samples } = check(spans({}, 40), { sample: 17 });
    expect([samples, flow.values.map(({ sample }) => sample)]).toEqual([40, [0, 17, 39]]);
  });

  test("that is wrong draws its smallest counterexample, or the samples on request", () => {
    const samples = spans({ decoding: reversingBatches }, 4);
    const { flow, counterexample } = check(samples);
    expect(counterexample).toMatchObject({ law: "stack", size: 2, path: [{ key: "lo" }] });
    expect(rowsOf(counterexample?.sides?.expected, 0)).toEqual(["0 1"]);
    expect(rowsOf(counterexample?.sides?.actual, 0)).toEqual(["1 0"]);
    expect(flow.decoded?.shown[0].pieces.map(({ differs }) => differs)).toEqual([true, true]);
    expect(check(samples, { law: "concat" }).counterexample?.law).toBe("concat");
    expect(check(samples, { law: "none" }).flow.values).toHaveLength(4);
  });

  test("that ignores `minimumRank` sets the two shapes side by side", () => {
    const encoded = (both: tf.Tensor, minimumRank?: number) => (minimumRank === 2 ? tf.reshape(both, [-1, 2]) : both);
    const { law, sides } = check(spans({ encoded })).counterexample ?? {};
    expect([law, sides?.expected.shown[0].text, sides?.actual.shown[0].text]).toEqual([
      "minimumRank",
      "[1, 1]",
      "[1, 2]",
    ]);
  });

  test("that throws keeps the stages before", () => {
    const late = check(spans({ decoding: throwing })).flow;
    expect(late.failure).toMatchObject({ stage: "decode", message: expect.stringContaining("not written yet") });
    expect([rowsOf(late.stacked, 0), late.decoded]).toEqual([["0 10"], undefined]);
    const early = check(spans({ encoded: throwing })).flow;
    expect([early.failure?.stage, early.values[0].components]).toEqual(["encode", undefined]);
  });
});

/** What a case returns, and every variable that it declares on the way. */
function valuesOfCase(body: string): unknown[] {
  const names = Array.from(body.matchAll(/^const (\w+) =/gm), ([, name]) => name);
  const seen: unknown[] = [];
  const noted = body.replace(/^return /m, `seen.push(${names});\nreturn `);
  try {
    seen.push(new Function("tf", "seen", noted)(tf, seen));
  } catch {
    // Some cases are refusals, and leave only their variables.
  }
  return seen.flatMap((value) => [value, ...tf.nest.flatten(value)]);
}

const isOurs = (value: unknown) =>
  value instanceof ExtensionValue ||
  value instanceof tf.ExtensionTypeSpec ||
  (value instanceof tf.Tensor && value.dtype === "variant");

describe.each(["variants", "extension-types"])("the values of the %s cases are drawn within the schema", (group) => {
  const file = new URL(`../../../../conformance/cases/${group}.jsonl`, import.meta.url);
  const cases = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line): { id: string; values: unknown[] } => {
      const { id, ts = "" } = JSON.parse(line);
      return { id, values: [...new Set(valuesOfCase(ts))] };
    })
    .filter(({ values }) => values.length > 0);

  test("which include many of these kinds", () => {
    expect(cases.flatMap(({ values }) => values.filter(isOurs)).length).toBeGreaterThan(20);
  });

  test.each(cases)("$id", ({ values }) => {
    for (const value of values) {
      const view = v.parse(viewSchema, describeValue(value, { batching: true }));
      // A describer that throws yields to the next, so the kind shows that none did.
      expect(["variant", "extension"].includes(view.kind)).toBe(isOurs(value));
      if (view.kind !== "extension" || !view.batching) continue;
      expect(view.batching.encoder?.counterexample?.message).toBeUndefined();
      expect(view.batching.encoder?.flow.decoded).toBeDefined();
    }
  });
});
