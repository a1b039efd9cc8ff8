import { count, grouped } from "../../errors/words.ts";
import type { Value } from "../../values/value.ts";
import type { ElementFacts, FunctionFacts } from "./facts.ts";
import type { EvidenceRow, Survey, Verdict } from "./finding.ts";
import { opsBehind } from "./shared/ops.ts";
import { partialText, positionsOf, readersOf } from "./shared/stages.ts";
import { around, cellsRow, inLeaf, numbersIn, storedIn, valueText } from "./shared/values.ts";

/** -1 if it has none. */
function firstNaN(value: Value): number {
  const storage = storedIn(value)?.storage;
  if (!(storage instanceof Float32Array || storage instanceof Float64Array)) return -1;
  for (let at = 0; at < storage.length; at++) if (Number.isNaN(storage[at])) return at;
  return -1;
}

const hasNaN = (leaves: readonly Value[]): boolean => leaves.some((leaf) => firstNaN(leaf) !== -1);

/** A NaN that is parsed, or written as a constant, stands for a missing value. Only arithmetic makes one by mistake. */
function mayMakeNaN(fn: FunctionFacts, output: number): boolean {
  const behind = [...opsBehind(fn, [output])].map((at) => fn.ops[at]);
  return behind.some(({ role }) => role === "computes") && !behind.some(({ value }) => Number.isNaN(value));
}

/** The input leaves that an output is made from. */
function argumentsOf(fn: FunctionFacts, output: number): number[] {
  return [...opsBehind(fn, [output])].flatMap((at) => fn.ops[at].leaf ?? []);
}

function evidenceOf({ index }: ElementFacts, made: Value, at: number, given: readonly Value[]): EvidenceRow[] {
  const numbers = numbersIn(made);
  const shown = around(at, numbers.length);
  const row = (label: string, value: Value): EvidenceRow =>
    cellsRow(
      label,
      shown.map((each) => valueText(value, each)),
      (cell) => Number.isNaN(numbers[shown[cell]]),
      shown[shown.length - 1] < numbers.length - 1,
    );
  const alike = given.filter((value) => storedIn(value)?.storage.length === numbers.length).slice(0, 2);
  return [
    ...alike.map((value) => row(`Element ${grouped(index)} comes in with`, value)),
    row(alike.length > 0 ? "and leaves with" : `Element ${grouped(index)}`, made),
  ];
}

export function* nanAppears(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  const last = stages.length - 1;
  for (const stage of positionsOf(stages, /^map$/)) {
    const { fn, leaves } = stages[stage];
    const watched = [...leaves.keys()].filter(
      (leaf) => leaves[leaf].dtype.includes("float") && fn && mayMakeNaN(fn, fn.outputs[leaf]),
    );
    if (!fn || watched.length === 0) continue;
    const sources = new Map(watched.map((leaf) => [leaf, argumentsOf(fn, fn.outputs[leaf])]));
    let first: { leaf: number; evidence: EvidenceRow[] } | undefined;
    let [read, spoiled] = [0, 0];
    survey.onElement(stage, (element) => {
      const { input } = element;
      read++;
      for (const leaf of input ? watched : []) {
        const at = firstNaN(element.leaves[leaf]);
        const given = at === -1 ? [] : (sources.get(leaf) ?? []).map((each) => (input as Value[])[each]);
        if (at === -1 || hasNaN(given)) continue;
        first ??= { leaf, evidence: evidenceOf(element, element.leaves[leaf], at, given) };
        spoiled++;
        break;
      }
    });
    // A later function may replace the NaNs, or filter them out.
    let reachesEnd = readersOf(stages, stage).every((at) => stages[at].fn === undefined);
    if (!reachesEnd) survey.onElement(last, (element) => (reachesEnd = first !== undefined && hasNaN(element.leaves)));
    yield (reads) =>
      first && reachesEnd
        ? {
            stage,
            title: "NaN first appears here",
            message: `\`map\` gives NaN${inLeaf(leaves[first.leaf])} for ${grouped(spoiled)} of ${count(read, "element")}, from values that had none. One NaN makes a loss NaN.`,
            advice:
              "Look for 0 divided by 0, as with a constant row, and for the `log` or the `sqrt` of a negative number. `tf.math.divideNoNan` gives 0 for the first.",
            partial: partialText(stages, reads, stage),
            evidence: first.evidence,
          }
        : undefined;
  }
}
