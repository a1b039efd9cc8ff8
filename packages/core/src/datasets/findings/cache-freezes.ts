import type { FunctionFacts, StageFacts } from "./facts.ts";
import type { Survey, Verdict } from "./finding.ts";
import { opsBehind } from "./shared/ops.ts";
import { CACHES, CUTS, chainOf, isShuffle, positionsOf, readersOf, reshuffles, stagesRow } from "./shared/stages.ts";
import { cellsRow, firstOf, glimpseOf } from "./shared/values.ts";

/** A random op that changes the data, and the leaf that it changes. One that makes data up is cached to keep that data. */
function augmentationIn(fn: FunctionFacts): { name: string; leaf: number } | undefined {
  for (const [leaf, output] of fn.outputs.entries()) {
    const behind = [...opsBehind(fn, [output], ({ role }) => role === "draws")].map((at) => fn.ops[at]);
    const random = behind.findLast(({ role }) => role === "draws" || role === "augments");
    if (random && behind.some(({ role }) => role === "argument")) return { name: random.name, leaf };
  }
  return undefined;
}

/** The stages before a cache, as far back as it is the one to freeze them. */
function frozenBy(stages: readonly StageFacts[], cache: number): number[] {
  const before = chainOf(stages, cache).slice(1);
  const end = before.findIndex((at) => CACHES.test(stages[at].name));
  return end === -1 ? before : before.slice(0, end);
}

export function* cacheFreezes(survey: Survey): Generator<Verdict> {
  const { stages, cuts = [] } = survey;
  for (const stage of positionsOf(stages, CACHES)) {
    const before = frozenBy(stages, stage);
    const cache = `\`${stages[stage].name}\``;
    const path = [...before.toReversed(), stage].map((at) => stages[at]);
    const chainRow = (culprit: number) =>
      stagesRow("Stages", path, (each) => each === stages[culprit] || each === stages[stage]);
    const epochs = (label: string, texts: readonly string[], more: boolean) =>
      texts.length === 0
        ? []
        : [
            cellsRow(`First epoch: ${label}`, texts, undefined, more),
            cellsRow("Every later epoch", texts, () => true, more),
          ];

    // Several copies of each element, each changed in its own way, are kept on purpose.
    const isMultiplied = before.some((at) => stages[at].name === "repeat");
    for (const at of isMultiplied ? [] : before) {
      const { fn, name, length } = stages[at];
      const found = fn && name !== "filter" ? augmentationIn(fn) : undefined;
      if (found === undefined) continue;
      const values = firstOf(survey, at, ({ leaves }) => glimpseOf(leaves[found.leaf]));
      yield () => ({
        stage,
        title: "The cache keeps one random draw",
        message: `${cache} comes after \`${found.name}\` in \`${name}\`. It keeps the first epoch's results, so every epoch gets the same ones.`,
        advice: `Move ${cache} before the random \`${name}\`.`,
        evidence: [chainRow(at), ...epochs("values", values, values.length !== length)],
      });
    }

    const shuffle = before.find((at) => reshuffles(stages[at]) && stages[at].partOf === undefined);
    if (shuffle === undefined || readersOf(stages, stage).some((at) => isShuffle(stages[at]))) continue;
    // A cache is also how one random sample, or one order to split, is kept on purpose.
    const isSample = before.slice(0, before.indexOf(shuffle)).some((at) => CUTS.test(stages[at].name));
    const isSplit = [stages, ...cuts].some((other) =>
      other.some(
        ({ id }, at) => id === stages[stage].id && readersOf(other, at).some((reader) => other[reader].name === "skip"),
      ),
    );
    if (isSample || isSplit) continue;
    const sources = firstOf(survey, shuffle, ({ source }) => source);
    yield () => ({
      stage,
      title: "The cache keeps one order",
      message: `${cache} comes after \`shuffle\`. It keeps the first epoch's order, so no later epoch is shuffled anew.`,
      advice: `Move ${cache} before \`shuffle\`.`,
      evidence: [
        chainRow(shuffle),
        ...epochs(
          "source element",
          new Set(sources).size < sources.length || sources.includes(null) ? [] : sources.map(String),
          sources.length !== stages[shuffle].length,
        ),
      ],
    });
  }
}
