import { count, grouped } from "../../errors/words.ts";
import type { Value } from "../../values/value.ts";
import type { ElementFacts, FunctionFacts, OpFacts } from "./facts.ts";
import type { EvidenceRow, Survey, Verdict } from "./finding.ts";
import { opsBehind, originOf } from "./shared/ops.ts";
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

/** Whether an op reads floats that are stored, as a parser does or a function of the user's that is given a path. */
function loads({ ops }: FunctionFacts, at: number): boolean {
  const { name, role, inputs } = ops[at];
  if (role === "parses") return !/decode(Image|Png|Jpeg|Gif|Bmp)/i.test(name);
  return /py_?Func/i.test(name) && ops[inputs[0]]?.dtype === "string";
}

/** A NaN that is loaded, or written as a constant, stands for a missing value. Only arithmetic makes one by mistake. */
function mayMakeNaN(fn: FunctionFacts, output: number): boolean {
  const behind = [...opsBehind(fn, [output], ({ role }) => role === "parses")];
  const computes = behind.some((at) => fn.ops[at].role === "computes" && !loads(fn, at));
  return computes && !behind.some((at) => Number.isNaN(fn.ops[at].value));
}

/** The ops behind an output whose first input is loaded values, as they were stored. */
function readersOfLoaded(fn: FunctionFacts, output: number): number[] {
  const keeps = ({ role }: OpFacts): boolean => role === "moves" || role === "casts";
  return [...opsBehind(fn, [output])].filter((at) => {
    const [input] = fn.ops[at].inputs;
    return input !== undefined && !keeps(fn.ops[at]) && loads(fn, originOf(fn, input, keeps));
  });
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
    /** The leaves that the element under way has a stored NaN for. */
    const missing = new Set<number>();
    for (const leaf of watched) {
      for (const op of readersOfLoaded(fn, fn.outputs[leaf]))
        survey.onOperand(stage, op, ({ value }) => firstNaN(value) !== -1 && missing.add(leaf));
    }
    survey.onElement(stage, (element) => {
      const { input } = element;
      read++;
      for (const leaf of input ? watched : []) {
        const at = firstNaN(element.leaves[leaf]);
        const given = at === -1 ? [] : (sources.get(leaf) ?? []).map((each) => (input as Value[])[each]);
        if (at === -1 || hasNaN(given) || missing.has(leaf)) continue;
        first ??= { leaf, evidence: evidenceOf(element, element.leaves[leaf], at, given) };
        spoiled++;
        break;
      }
      missing.clear();
    });
    // A later function may replace the NaNs, or filter them out.
    let reachesEnd = readersOf(stages, stage).every((at) => stages[at].fn === undefined);
    if (!reachesEnd) survey.onElement(last, (element) => (reachesEnd = first !== undefined && hasNaN(element.leaves)));
    // Only the first input of an op is seen, so a stored NaN cannot be ruled out.
    const hasLoaded = (leaf: number) => [...opsBehind(fn, [fn.outputs[leaf]])].some((at) => loads(fn, at));
    yield (reads) =>
      first && reachesEnd
        ? {
            stage,
            title: "NaN first appears here",
            message: `\`map\` gives NaN${inLeaf(leaves[first.leaf])} for ${grouped(spoiled)} of ${count(read, "element")}${hasLoaded(first.leaf) ? "" : ", from values that had none"}. One NaN makes a loss NaN.`,
            advice: `Look for 0 divided by 0, as with a constant row, and for the \`log\` or the \`sqrt\` of a negative number. \`tf.math.divideNoNan\` gives 0 for the first.${hasLoaded(first.leaf) ? " Look at the stored values too." : ""}`,
            partial: partialText(stages, reads, stage),
            evidence: first.evidence,
          }
        : undefined;
  }
}
