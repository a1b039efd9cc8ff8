import { count, grouped } from "../../errors/words.ts";
import { isAnyTensor } from "../../values/any-tensor.ts";
import type { StageFacts } from "./facts.ts";
import type { Finding, Survey, Verdict } from "./finding.ts";
import { LabelOrder } from "./shared/label-order.ts";
import { BATCHES, bufferOf, chainOf, isShuffle, isWhole, makerOf, ONE_FOR_ONE, readersOf } from "./shared/stages.ts";
import { inLeaf, percent } from "./shared/values.ts";

const LABEL_KEY = /label|target|class|categor|^y$/i;

/** The leaf that is a label: by its key, or as the second of a tuple, or as all that there is. */
function labelIn({ leaves }: StageFacts, batchAxes: number): number {
  const fitting = leaves.map(({ dims }) => dims === null || dims.length <= batchAxes + 1);
  const isSecond = ({ path }: (typeof leaves)[number]): boolean => path[0] === 1;
  const named = leaves.findIndex(({ path }, at) => fitting[at] && LABEL_KEY.test(String(path.at(-1))));
  if (named !== -1) return named;
  if (leaves.length === 1) return leaves[0].dims?.length === batchAxes && leaves[0].dtype !== "string" ? 0 : -1;
  return leaves.filter(isSecond).length === 1 ? leaves.findIndex((leaf, at) => fitting[at] && isSecond(leaf)) : -1;
}

const isMixed = ({ runs, classes }: LabelOrder): boolean => runs > 2 * classes;

/** All the labels that go into a shuffle, without reading it, where they are a column in memory. */
function columnBefore(stages: readonly StageFacts[], input: number, leaf: number): LabelOrder | undefined {
  const maker = makerOf(stages, { stage: input, leaf }, ({ role }) => /^(moves|casts|oneHot)$/.test(role));
  const between = readersOf(stages, maker.stage).filter((at) => at <= input);
  const { columns, length } = stages[maker.stage];
  if (
    maker.leaf === undefined ||
    !columns?.[maker.leaf] ||
    !between.every((at) => ONE_FOR_ONE.test(stages[at].name) || /^(zip|repeat)$/.test(stages[at].name))
  )
    return undefined;
  const order = new LabelOrder();
  return order.add(columns[maker.leaf], length, () => isMixed(order)) ? order : new LabelOrder();
}

/** The labels of one pass over a stage, once it has been read to its end. */
function watch(survey: Survey, stage: number, leaf: number, isBatched: boolean, isBefore: boolean) {
  const order = new LabelOrder();
  let state: "reading" | "whole" | "no" = "reading";
  survey.onElement(stage, ({ leaves, index }) => {
    const value = leaves[leaf];
    const rows = isBatched && isAnyTensor(value) ? (value.tree.levels[0]?.length ?? 0) : 1;
    if (index === 0 && order.length > 0) state = "whole";
    else if (!order.add(value, rows, () => isBefore && isMixed(order))) state = "no";
    return state !== "reading";
  });
  return (reads: Parameters<Verdict>[0]): LabelOrder | undefined =>
    state === "whole" || (state === "reading" && isWhole(survey.stages, reads, stage)) ? order : undefined;
}

function findingOf(
  shuffle: StageFacts,
  stage: number,
  order: LabelOrder,
  where: string,
  isBefore: boolean,
  fits: boolean,
): Omit<Finding, "code"> | undefined {
  const [buffer, { length, classes, sample }] = [bufferOf(shuffle), order];
  if (buffer > length / 2 || !(isBefore ? order.isSorted : order.isClumped)) return undefined;
  const held = `holds only ${grouped(buffer)} of the ${count(length, "element")}`;
  return {
    stage,
    title: "The shuffle leaves the labels in order",
    message: isBefore
      ? `The ${classes} labels${where} come sorted, and the buffer of \`shuffle\` ${held}. So a batch does not get a fair mix of labels.`
      : `After \`shuffle\`, whose buffer ${held}, the ${classes} labels${where} still come one after another. So a batch does not get a fair mix of them.`,
    advice: fits
      ? "Make the buffer as long as the dataset."
      : "Make the buffer as long as the dataset. If that needs too much memory, shuffle the paths or the records before they are decoded, or write the files in a random order.",
    evidence: [
      { kind: "classes", label: `Labels ${isBefore ? "before" : "after"} \`shuffle\``, levels: sample },
      { kind: "bar", label: "The buffer", share: buffer / length, text: `${percent(buffer / length)} of the elements` },
    ],
    edit: fits
      ? { stage, edit: { label: "Shuffle all of them", kind: "set-argument", param: "bufferSize", value: length } }
      : undefined,
  };
}

export function* shuffleTooSmall(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const [stage, shuffle] of stages.entries()) {
    if (
      !isShuffle(shuffle) ||
      shuffle.partOf !== undefined ||
      (shuffle.length >= 0 && bufferOf(shuffle) > shuffle.length / 2)
    )
      continue;
    const [readers, chain] = [readersOf(stages, stage), chainOf(stages, stage).slice(1)];
    if (readers.some((at) => isShuffle(stages[at])) || chain.some((at) => /batch|window/i.test(stages[at].name)))
      continue;

    // Every pass of a `repeat` comes in one order, so the first tells.
    const input = stages[chain[0]].name === "repeat" ? chain[1] : chain[0];
    const leaf = labelIn(stages[input], 0);
    if (leaf !== -1) {
      const column = columnBefore(stages, input, leaf);
      const read = column ? () => column : watch(survey, input, leaf, false, true);
      // The buffer then holds no more than the program already does.
      const fits =
        column !== undefined &&
        stages[input].leaves.every(
          ({ dims }, at) => String(dims) === String(stages[chain[chain.length - 1]].leaves[at]?.dims),
        );
      yield (reads) => {
        const order = read(reads);
        return order && findingOf(shuffle, stage, order, inLeaf(stages[input].leaves[leaf]), true, fits);
      };
      continue;
    }

    // Records and paths get their labels after the shuffle.
    let batchAxes = 0;
    for (const at of readers) {
      batchAxes += Number(BATCHES.test(stages[at].name));
      if (
        batchAxes > 1 ||
        !(ONE_FOR_ONE.test(stages[at].name) || BATCHES.test(stages[at].name) || stages[at].name === "filter")
      )
        break;
      const later = labelIn(stages[at], batchAxes);
      if (later === -1) continue;
      const read = watch(survey, at, later, batchAxes > 0, false);
      yield (reads) => {
        const order = read(reads);
        return order && findingOf(shuffle, stage, order, inLeaf(stages[at].leaves[later]), false, false);
      };
      break;
    }
  }
}
