import * as tf from "@rowsplit/core";
import { allOps, knownNumbers, previewOf, trace, valuesIn } from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { invoke } from "../packages/core/src/values/dispatch.ts";
import { mapValues } from "../packages/core/src/values/walk.ts";
import { callsByOp } from "./calls.ts";
import { describe } from "./compare.ts";

const calls = callsByOp();
// As in TensorFlow, only outside a trace may the condition be a vector of one value.
calls.set(
  "debugging.Assert",
  calls.get("debugging.Assert").filter(({ args }) => args.condition.shape.rank === 0),
);

/** Refusals that say a trace knows too little, as TensorFlow's do. */
const TOO_VAGUE = ["unknown-rank", "unknown-image-size", "unknown-result-count", "ragged-index", "untraceable"];

/** A spec that covers `value` and forgets the sizes that `forget` picks. A uniform partition would turn ragged, so it stays. */
function vaguerSpec(value, forget) {
  const { spec } = value;
  if (!(value instanceof tf.Tensor || value instanceof tf.RaggedTensor || value instanceof tf.SparseTensor))
    return spec;
  const partitions = value.raggedRank ?? 0;
  const dims = value.shape
    .asList()
    .map((size, axis) => ((axis === 0 || axis > partitions) && forget.sizes & (1 << axis) ? null : size));
  const shape = new tf.TensorShape(forget.rank && partitions === 0 ? null : dims);
  return spec.withParts(spec.parts().with(0, shape));
}

const forgetting = fc.record({
  symbolic: fc.constantFrom(true, true, true, false),
  sizes: fc.oneof(fc.constant(0), fc.nat(31)),
  rank: fc.constantFrom(false, false, false, false, false, true),
});

function traceStep({ op, args }, choices) {
  const chosen = valuesIn(args).map((value, at) => ({ value, forget: choices[at % choices.length] }));
  const inputs = chosen.filter(({ forget }) => forget.symbolic);
  // As in TensorFlow, `strings.split` takes input of unknown rank to be a vector, and these image ops one image.
  const assumesRank = /^strings\.split$|ToBoundingBox$|With(CropOr)?Pad$/.test(op.name);
  const specs = inputs.map(({ value, forget }) => vaguerSpec(value, { ...forget, rank: forget.rank && !assumesRank }));
  const traced = trace(specs, (symbols) => {
    let at = 0;
    return valuesIn([
      invoke(
        op,
        mapValues(args, (value) => (chosen[at++].forget.symbolic ? symbols.shift() : value)),
      ),
    ]);
  });
  return { traced, inputs: inputs.map(({ value }) => value) };
}

/** A replayed dataset keeps its traced spec, as in TensorFlow, so it is compared by its first elements. */
function contents(value) {
  if (!(value instanceof tf.data.Dataset)) return tf.isTensor(value) ? describe(value) : String(value);
  const { elements } = previewOf(value.stage, 3).stages.at(-1);
  return elements.map(({ leaves }) => leaves.map(contents));
}

test("the cases call every op that users can call", () => {
  const traced = allOps().filter(({ spec, composed, python }) => (spec !== null || composed) && python?.length !== 0);
  const uncalled = traced.filter(({ name }) => !calls.has(name));
  expect(uncalled.map(({ name }) => name)).toEqual([]);
});

test.each([...calls])("%s: the traced spec covers the real result, and replaying gives it", (_, steps) => {
  let traces = 0;
  const property = fc.property(
    fc.nat(steps.length - 1),
    fc.array(forgetting, { minLength: 3, maxLength: 3 }),
    (at, choices) => {
      const step = steps[at];
      let attempt = null;
      try {
        attempt = traceStep(step, choices);
      } catch (error) {
        if (TOO_VAGUE.includes(error.diagnosis?.code)) return;
        throw new Error(`${step.place}: ${error.stack}`);
      }
      traces++;
      const [{ traced, inputs }, results] = [attempt, valuesIn([step.result])];
      expect(traced.outputs).toHaveLength(results.length);
      for (const [output, real] of results.entries()) {
        const symbol = traced.outputs[output];
        expect(real.spec.isSubtypeOf(symbol.spec), `${step.place}: ${real.spec} is no ${symbol.spec}`).toBe(true);
        if (!symbol.placeholder?.known) continue;
        const values = knownNumbers(real);
        expect(
          knownNumbers(symbol).map((known, cell) => known ?? values[cell]),
          step.place,
        ).toEqual(values);
      }
      if (!step.op.stateful) expect(traced.replay(inputs).map(contents), step.place).toEqual(results.map(contents));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(traces).toBeGreaterThan(15);
});

test("every result holds as many values as its shape says", () => {
  const results = [...calls.values()]
    .flat()
    .flatMap((step) => valuesIn([step.result]).map((value) => ({ step, value })));
  const broken = results.filter(({ value }) => {
    if (!(value instanceof tf.Tensor || value instanceof tf.RaggedTensor)) return false;
    const { levels, storage } = value.tree;
    const counts = [1, ...levels.map((level) => level.nvals)];
    return levels.some((level, axis) => level.nrows !== counts[axis]) || storage.length !== counts.at(-1);
  });
  expect(broken.map(({ step }) => step.place)).toEqual([]);
});
