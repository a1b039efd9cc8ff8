// Walks over the stages of one pipeline.
import { count } from "../../../errors/words.ts";
import type { FunctionFacts, OpFacts, ReadFacts, StageFacts } from "../facts.ts";
import type { EvidenceRow, Finding } from "../finding.ts";
import { originOf } from "./ops.ts";

type Stages = readonly StageFacts[];

/** The stages that give one element for each, in order. */
export const ONE_FOR_ONE = /^(map|prefetch|cache|snapshot|enumerate|withOptions|assertCardinality)$/;
export const BATCHES = /^(batch|paddedBatch|raggedBatch|sparseBatch)$/;
export const CUTS = /^(take|skip)$/;
export const CACHES = /^(cache|snapshot)$/;

export function positionsOf(stages: Stages, name: RegExp): number[] {
  return [...stages.keys()].filter((at) => name.test(stages[at].name));
}

/** `at`, and each stage before it as far as there is one input. The earliest comes last. */
export function chainOf(stages: Stages, at: number): number[] {
  const chain = [at];
  for (const each of chain) if (stages[each].inputs.length === 1) chain.push(stages[each].inputs[0]);
  return chain;
}

/** The stages that read `at`, the nearest first. */
export function readersOf(stages: Stages, at: number): number[] {
  const readers = [at];
  for (const [later, { inputs }] of stages.entries())
    if (inputs.includes(readers.at(-1) as number)) readers.push(later);
  return readers.slice(1);
}

/** A buffer that holds one element, such as the name of the only file, changes no order. */
export const isShuffle = (stage: StageFacts): boolean => stage.name === "shuffle" && bufferOf(stage) > 1;
export const reshuffles = (stage: StageFacts): boolean =>
  isShuffle(stage) && stage.args.reshuffleEachIteration !== false;

/** How many elements a shuffle's buffer comes to hold. Infinite for all of an unknown number. */
export function bufferOf({ args: { bufferSize = -1 }, length }: StageFacts): number {
  return Math.min(bufferSize < 0 ? Infinity : bufferSize, length < 0 ? Infinity : length);
}

/** The edit that gives every pass over a shuffle one order, if the user wrote that shuffle in this pipeline. */
export function keepingOrder(stages: Stages, { id, partOf }: StageFacts): Finding["edit"] {
  const stage = stages.findIndex((other) => other.id === id);
  if (stage === -1 || partOf !== undefined) return undefined;
  return {
    stage,
    edit: { label: "Keep one order", kind: "set-argument", param: "reshuffleEachIteration", value: false },
  };
}

/** What a message calls a stage: the function that the user called. */
export const callText = ({ name, partOf }: StageFacts): string => `\`${partOf ?? name}\``;

/** Some stages in the order in which elements pass them, with those that `isOdd` marked. */
export function stagesRow(label: string, path: Stages, isOdd: (stage: StageFacts) => boolean): EvidenceRow {
  const cells = path.map((stage) => ({ text: stage.name, mark: isOdd(stage) ? ("odd" as const) : undefined }));
  return { kind: "stages", label, cells };
}

export function isWhole(stages: Stages, reads: readonly ReadFacts[], at: number): boolean {
  return reads[at].ended || reads[at].made === stages[at].length;
}

/** What a finding says of itself if it has seen only the start of a stage. */
export function partialText(stages: Stages, reads: readonly ReadFacts[], at: number): string | undefined {
  if (isWhole(stages, reads, at)) return undefined;
  const { made } = reads[at];
  return `Seen in the first ${made > 1 ? count(made, "element") : "element"} of this stage.`;
}

/** Each op of each function that `matches`, with its stage. */
export function* opsOf(
  stages: Stages,
  matches: (op: OpFacts) => boolean,
): Generator<{ stage: number; op: number; fn: FunctionFacts }> {
  for (const [stage, { fn }] of stages.entries()) {
    if (fn) for (const [op, facts] of fn.ops.entries()) if (matches(facts)) yield { stage, op, fn };
  }
}

/** Where some values were made: at an op, or as a leaf of a stage that has no function to look into. */
export type Maker = { readonly stage: number } & ({ op: number; leaf?: undefined } | { leaf: number; op?: undefined });

const KEEPS_LEAVES =
  /^(prefetch|cache|snapshot|shuffle|repeat|take|takeWhile|skip|shard|filter|ignoreErrors|withOptions|(padded|ragged|un)?[bB]atch)$/;

/** Follows values back through every op that `passes`, from one function into those of earlier stages. */
export function makerOf(stages: Stages, start: Maker, passes: (op: OpFacts) => boolean): Maker {
  const { name, fn, inputs } = stages[start.stage];
  if (start.op !== undefined && fn) {
    const op = originOf(fn, start.op, passes);
    const leaf = fn.ops[op]?.leaf;
    return leaf === undefined ? { stage: start.stage, op } : makerOf(stages, { stage: inputs[0], leaf }, passes);
  }
  let leaf = start.leaf as number;
  if (name === "map" && fn) return makerOf(stages, { stage: start.stage, op: fn.outputs[leaf] ?? -1 }, passes);
  for (const input of name === "zip" || KEEPS_LEAVES.test(name) ? inputs : []) {
    if (leaf < stages[input].leaves.length) return makerOf(stages, { stage: input, leaf }, passes);
    leaf -= stages[input].leaves.length;
  }
  return start;
}

export function opAt(stages: Stages, { stage, op }: Maker): OpFacts | undefined {
  return op === undefined ? undefined : stages[stage].fn?.ops[op];
}
