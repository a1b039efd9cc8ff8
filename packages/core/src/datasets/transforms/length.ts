// The stages that settle how many elements there are.
import { FailedPreconditionError, ValueError } from "../../errors/errors.ts";
import { terms } from "../../errors/language.ts";
import { count, grouped } from "../../errors/words.ts";
import { zeroStorage } from "../../kernels/buffers/storage.ts";
import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import { intScalar } from "../../values/any-tensor.ts";
import { denseSpec, Tensor, TensorSpec } from "../../values/tensor.ts";
import { dataset, defineTransformation } from "../declare.ts";
import { resultText } from "../functions/traced.ts";
import { countingHoles } from "../groups.ts";
import { INFINITE_CARDINALITY } from "../stage.ts";
import { elementRules, Structure, toNest } from "../structure.ts";
import type { Count, Transformation } from "../types.ts";

/**
 * For `apply`: declares how many elements a dataset has, where it cannot tell by itself. A pass checks the number.
 * @example ds.filter(isWanted).apply(tf.data.experimental.assertCardinality(42))
 */
export const assertCardinality: (expectedCardinality: Count) => Transformation = defineTransformation({
  name: "assertCardinality",
  params: { self: dataset, expectedCardinality: p.intScalar },
  plan({ expectedCardinality }) {
    const expected = numberOf(expectedCardinality);
    function refusal(actual: string): FailedPreconditionError {
      const declared = expected === INFINITE_CARDINALITY ? "no end" : count(expected, "element");
      return new FailedPreconditionError(`The dataset was declared to have ${declared}, but it has ${actual}.`, {
        code: "wrong-cardinality",
        path: ["expectedCardinality"],
        expected,
        actual,
        fix: "Declare the number that it has at this stage, after any `filter` or `batch` above.",
      });
    }
    return {
      cardinality: expected,
      open(pass) {
        let [hasEnded, holes] = [false, 0];
        const pull = countingHoles(pass.input(), () => holes++);
        return () => {
          const element = hasEnded ? null : pull();
          const isShort = element === null && !hasEnded && pass.made + holes !== expected && !pass.scope.run.cut;
          hasEnded = element === null;
          // No one element is at fault.
          pass.current = null;
          if (isShort) throw refusal(grouped(pass.made));
          if (element !== null && expected !== INFINITE_CARDINALITY && pass.made >= expected) throw refusal("more");
          return pass.forward(element);
        };
      },
    };
  },
});

function withMask(element: unknown, key: string, mask: unknown): unknown {
  const branch = elementRules().open(element);
  const entries = branch?.keys?.map((name, at) => [name, branch.children[at]]) ?? [];
  return Object.fromEntries([...entries, [key, mask]]);
}

function cannotPad(problem: string, fix: string): ValueError {
  return new ValueError(`\`padToCardinality\` ${problem}.`, { code: "cannot-pad-dataset", fix });
}

/**
 * For `apply`: adds elements of zeros until there are `cardinality`, and marks the real ones under the key `maskKey`.
 * @example ds.map((x) => ({ x })).apply(tf.data.experimental.padToCardinality(8))
 */
export const padToCardinality: (cardinality: Count, options?: { maskKey?: string }) => Transformation<unknown> =
  defineTransformation({
    name: "padToCardinality",
    params: { self: dataset, cardinality: p.intScalar },
    options: { maskKey: p.withDefault(p.text, "valid") },
    structure({ self: { structure }, maskKey }) {
      if (elementRules().open(structure.tree)?.kind !== "dict") {
        throw cannotPad(
          `adds a key to each element, but each is ${resultText(structure)}`,
          `First \`map\` each element to ${terms.aDict}.`,
        );
      }
      const open = structure.specs.findIndex((spec) => !(spec instanceof TensorSpec && spec.shape.isFullyDefined()));
      if (open === -1) return Structure.of(withMask(structure.tree, maskKey, denseSpec([], "bool")));
      throw cannotPad(
        `makes zeros of each shape, but ${structure.nameOf(open)} is \`${structure.specs[open]}\``,
        "Give it a fixed shape first, with `tf.ensureShape` or the `dropRemainder` of a batch.",
      );
    },
    plan({ self: { stage, structure }, cardinality, maskKey }) {
      const total = numberOf(cardinality);
      if (stage.cardinality < 0)
        throw cannotPad("needs to know the dataset's length", "Declare it first, with `assertCardinality`.");
      if (stage.cardinality > total)
        throw cannotPad(`cannot pad ${count(stage.cardinality, "element")} to ${total}`, "Cut it short with `take`.");
      const masked = (leaves: readonly unknown[], isReal: boolean) =>
        toNest(withMask(structure.pack(leaves), maskKey, intScalar(Number(isReal), "bool")), "element").leaves;
      const zeros = (structure.specs as TensorSpec[]).map(
        (spec) => new Tensor(spec, zeroStorage(spec.dtype, spec.shape.numElements() as number)),
      );
      return {
        cardinality: total,
        open(pass) {
          const pull = pass.input();
          return () => {
            const element = pull();
            if (element !== null) return pass.emit(masked(element.leaves, true), [element.trail]);
            pass.poll();
            return pass.made < total ? pass.emit(masked(zeros, false), []) : null;
          };
        },
      };
    },
  });
