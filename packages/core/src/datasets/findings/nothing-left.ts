import { count, grouped } from "../../errors/words.ts";
import { INFINITE_CARDINALITY } from "../stage.ts";
import type { ReadFacts, StageFacts } from "./facts.ts";
import type { EvidenceRow, Survey, Verdict } from "./finding.ts";
import { drawsNumbers } from "./shared/ops.ts";
import { chainOf } from "./shared/stages.ts";
import { cellsRow, firstOf, glimpseOf, inLeaf } from "./shared/values.ts";

const SHOWN_LEAVES = 3;

const isRandom = ({ fn }: StageFacts): boolean =>
  fn?.ops.some((op) => drawsNumbers(op) || op.role === "augments") ?? false;

/** Whether a filter over a repeated dataset, which never ends, has met each element that it ever will. */
function hasLapped(stages: readonly StageFacts[], reads: readonly ReadFacts[], stage: number): boolean {
  const chain = chainOf(stages, stage);
  if (chain.some((at) => isRandom(stages[at]))) return false;
  const isEndlessRepeat = (at: number) => stages[at].name === "repeat" && (stages[at].args.count ?? -1) < 0;
  const repeated = chain[chain.findIndex(isEndlessRepeat) + 1];
  const { length } = stages[repeated];
  return repeated !== stage && (reads[stage].ended || (length > 0 && reads[chain[1]].made >= 3 * length));
}

export function* nothingLeft(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const [stage, { name, inputs, args, length }] of stages.entries()) {
    if (inputs.length === 0 || (name !== "filter" && !args.dropRemainder)) continue;
    // Another pass over a random sample keeps other elements.
    if (isRandom(stages[stage])) continue;
    const [input] = inputs;
    const { leaves, length: given } = stages[input];
    // A filter is most often about a label or a length.
    const shown = [...leaves.keys()]
      .sort((a, b) => (leaves[a].dims?.length ?? 9) - (leaves[b].dims?.length ?? 9))
      .slice(0, SHOWN_LEAVES);
    const first =
      name === "filter"
        ? firstOf(survey, input, (element) => shown.map((leaf) => glimpseOf(element.leaves[leaf])))
        : [];
    yield (reads) => {
      // A check ends an endless input after one pass.
      const isOver = length === 0 || (reads[stage].ended && given !== INFINITE_CARDINALITY);
      const size = length === 0 ? given : Math.min(reads[input].made, given < 0 ? Infinity : given);
      if (reads[stage].made > 0 || size <= 0 || !(isOver || (name === "filter" && hasLapped(stages, reads, stage))))
        return undefined;
      if (name === "filter") {
        return {
          stage,
          title: "The filter leaves nothing",
          message: `\`filter\` drops ${size === 1 ? "the only element" : `all ${count(size, "element")}`}, so a loop over it ${isOver ? "ends at once" : "waits for ever"}.`,
          advice:
            "Compare its condition with the values that it is given: their case, their units, and which way it tests.",
          partial: isOver ? undefined : `Seen in the first ${count(size, "element")} of a dataset that repeats.`,
          evidence: shown.map((leaf, at) =>
            cellsRow(
              `Dropped${inLeaf(leaves[leaf])}`,
              first.map((texts) => texts[at]),
              () => true,
              size > first.length,
            ),
          ),
        };
      }
      const { batchSize } = args;
      const bar: EvidenceRow =
        batchSize !== undefined && batchSize > size
          ? {
              kind: "bar",
              label: "One batch",
              share: size / batchSize,
              text: `${grouped(size)} of ${count(batchSize, "element")}`,
            }
          : { kind: "bar", label: "Dropped", share: 1, text: count(size, "element") };
      return {
        stage,
        title: "Dropping the remainder leaves nothing",
        message: `\`${name}\` gets only ${count(size, "element")}, too few to fill ${name === "window" ? "a window" : "a batch"}, and \`dropRemainder\` drops ${size === 1 ? "it" : "them"}. A loop over it ends at once.`,
        advice: `Keep the remainder, or make the ${name === "window" ? "window" : "batch"} smaller. If these are only a sample of your data, nothing need change.`,
        evidence: [bar],
        edit: {
          stage,
          edit: { label: "Keep the remainder", kind: "set-argument", param: "dropRemainder", value: false },
        },
      };
    };
  }
}
