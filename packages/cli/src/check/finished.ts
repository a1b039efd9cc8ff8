// Which of the datasets that a script made are the ones that it is about.
import { endsEarly, type Stage } from "@rowsplit/core/internal";
import type { MadeDataset } from "./script.ts";

/** One window of another dataset. */
const isElement = ({ role, inputs }: Stage): boolean => role === "held" || inputs.some(isElement);

/**
 * Adds the stages that need no check of their own beside `stage`: those that it reads to their end, and those whose
 * errors it ignores.
 */
function addCovered(stage: Stage, covered: Set<Stage>, isCovering = true): void {
  const covers = stage.name === "ignoreErrors" || (isCovering && !endsEarly(stage));
  for (const input of stage.inputs.filter((each) => !covered.has(each))) {
    if (covers) covered.add(input);
    addCovered(input, covered, covers);
  }
}

/**
 * Those that a variable holds or nothing is built on, unless another of them reads them whole. A look such as
 * `for batch in ds.take(1)` stands for `ds`, which would otherwise pass unread.
 */
export function finishedDatasets(all: readonly MadeDataset[]): MadeDataset[] {
  const made = new Map<Stage, MadeDataset>();
  for (const dataset of all) {
    const earlier = made.get(dataset.stage);
    if (!isElement(dataset.stage))
      made.set(dataset.stage, { ...(earlier ?? dataset), name: earlier?.name ?? dataset.name });
  }
  const used = new Set<Stage>();
  const waiting = [...made.keys()];
  for (const { inputs } of waiting) waiting.push(...inputs.filter((input) => !used.has(input) && used.add(input)));

  function meant(dataset: MadeDataset): MadeDataset {
    const input =
      dataset.name === null && dataset.stage.name === "take" ? made.get(dataset.stage.inputs[0]) : undefined;
    const isLook = input && (input.name !== null || input.line !== dataset.line || input.file !== dataset.file);
    return isLook ? input : dataset;
  }
  const candidates = new Set(
    [...made.values()].filter(({ stage, name }) => name !== null || !used.has(stage)).map(meant),
  );
  const covered = new Set<Stage>();
  for (const { stage } of candidates) addCovered(stage, covered);
  return [...made.values()].filter((dataset) => candidates.has(dataset) && !covered.has(dataset.stage));
}
