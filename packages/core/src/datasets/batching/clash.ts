// Why a batch failed: which elements, where in them, and which stage is behind it.
import type { Clash } from "../../encoders/clash.ts";
import type { Diagnosis, Edit, PathStep } from "../../errors/diagnosis.ts";
import {
  type ErrorClass,
  FailedPreconditionError,
  InvalidArgumentError,
  type RowsplitError,
} from "../../errors/errors.ts";
import { grouped, pathText } from "../../errors/words.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { Tensor, TensorSpec } from "../../values/tensor.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import { exhibitOf, placed } from "../failure.ts";
import type { Pass } from "../pass.ts";
import { elementText } from "../places.ts";
import type { Element, Stage } from "../stage.ts";
import { stageText } from "../stage-text.ts";

/** One leaf of some elements that a stage is making a batch of. */
export interface Column {
  readonly pass: Pass;
  readonly members: readonly Element[];
  readonly leaf: number;
}

/** The same leaf in the input of `stage`: the one at the same path, or else at the same position, or -1. */
function earlierLeaf({ structure, inputs }: Stage, leaf: number): number {
  const before = inputs[0].structure;
  const path = JSON.stringify(structure.paths[leaf]);
  const samePath = before.paths.findIndex((other) => JSON.stringify(other) === path);
  return samePath === -1 && before.specs.length === structure.specs.length ? leaf : samePath;
}

/** A stage that changes only the dtype, such as a lookup after a split, is not why shapes vary. */
function isLaidOutAlike(a: TypeSpec | undefined, b: TypeSpec): boolean {
  if (a instanceof TensorSpec && b instanceof TensorSpec) return a.shape.equals(b.shape);
  return a?.equals(b) ?? false;
}

/** The first stage from which on a leaf has had its kind and shape, and the spec that it had before. */
function originOfSpec(stage: Stage, leaf: number): { stage: Stage; before: TypeSpec | undefined } {
  // This comes first because held elements go by the name of the stage that holds them.
  if (stage.inputs.length === 0) return { stage, before: undefined };
  if (stage.name === "zip") {
    let rest = leaf;
    const input = stage.inputs.find(({ structure }) => {
      rest -= structure.specs.length;
      return rest < 0;
    }) as Stage;
    return originOfSpec(input, rest + input.structure.specs.length);
  }
  if (stage.name === "enumerate" && leaf > 0) return originOfSpec(stage.inputs[0], leaf - 1);
  const earlier = earlierLeaf(stage, leaf);
  const before = stage.inputs[0].structure.specs[earlier];
  return isLaidOutAlike(before, stage.structure.specs[leaf])
    ? originOfSpec(stage.inputs[0], earlier)
    : { stage, before };
}

interface Fault {
  readonly Refusal: ErrorClass;
  readonly problem: string;
  readonly diagnosis: Diagnosis;
  readonly edits?: readonly Edit[];
  /** The problem of the element at fault, for a list of many. */
  readonly brief: string;
  readonly keepsFix?: boolean;
}

/** A refusal of a batch that shows `shown`, the last of which is at fault. */
export function batchRefusal(
  { pass, leaf }: Omit<Column, "members">,
  shown: readonly Element[],
  fault: Fault,
): RowsplitError {
  const { stage, made } = pass;
  const elements = shown.map(exhibitOf);
  const input = elements[elements.length - 1];
  const diagnosis = { path: stage.inputs[0].structure.paths[leaf], element: input.index, ...fault.diagnosis };
  const error = new fault.Refusal(`${stageText(stage)} ${fault.problem}`, diagnosis, {
    edits: fault.edits,
    evidence: { kind: "elements", elements: elements.map(({ index, source, value }) => ({ index, source, value })) },
  });
  return placed(error, {
    stage,
    making: made,
    input,
    clashing: elements,
    cause: originOfSpec(stage.inputs[0], leaf).stage,
    problem: fault.brief,
    keepsFix: fault.keepsFix,
    places: [],
    sample: null,
  });
}

function causeText(input: Stage, leaf: number): string {
  const spec = input.structure.specs[leaf];
  const { stage, before } = originOfSpec(input, leaf);
  if (before instanceof RaggedTensorSpec && spec instanceof TensorSpec) {
    return `${stageText(stage)} changed its spec from \`${before}\` to \`${spec}\`, so it is no longer stacked as ragged rows.`;
  }
  const what = spec instanceof TensorSpec ? `static shape, \`${spec.shape}\`` : `spec, \`${spec}\``;
  return `Its ${what}, comes from ${stageText(stage)}.`;
}

/** A replacement is certain only if it takes every leaf. */
function certainCallees({ name, inputs }: Stage): string[] {
  if (name !== "batch") return [];
  const others = inputs[0].structure.specs.filter((spec) => !(spec instanceof TensorSpec) || spec.shape.rank === null);
  if (others.length === 0) return ["paddedBatch", "raggedBatch"];
  return others.every((spec) => spec instanceof RaggedTensorSpec) ? ["raggedBatch"] : [];
}

function looksLikeImage(value: unknown): boolean {
  return (
    value instanceof Tensor &&
    value.dims.length === 3 &&
    value.dims[2] <= 4 &&
    Math.min(value.dims[0], value.dims[1]) >= 4
  );
}

function cure(
  { pass: { stage }, members, leaf }: Column,
  { axis }: Clash,
): { fix: string; edits?: Edit[]; keepsFix?: boolean } {
  const spec = stage.inputs[0].structure.specs[leaf];
  if (axis === undefined) return { fix: "Give every element the same rank, for example with `tf.reshape`." };
  if (stage.name === "rebatch") return { fix: "Use `unbatch`, and then `paddedBatch` or `raggedBatch`." };
  if (axis < (members[0].batch?.axes ?? 0)) {
    return {
      fix: "That axis comes from an earlier `batch` or `window`. Set `dropRemainder` on that call, so that its last one is not short.",
      keepsFix: true,
    };
  }
  if (!(spec instanceof TensorSpec)) return { fix: "Pad the elements to one shape, or make that axis ragged." };
  const images = members.map(({ leaves }) => leaves[leaf]).filter(looksLikeImage);
  if (images.length === members.length && axis === 2) {
    return {
      fix: "If these are images, their channels differ, as those of grey, colour and transparent ones do. Give the decoder `channels`, such as 3.",
      keepsFix: true,
    };
  }
  if (spec.shape.rank === null) {
    return {
      fix: "Its rank is unknown, so it stays dense. Declare the rank with `tf.ensureShape` in a `map`, then use `raggedBatch` or `paddedBatch`.",
    };
  }
  if (stage.name === "bucketBySequenceLength") return { fix: "Leave out `noPadding`." };
  // Only `batch` has these, and they affect only its speed.
  const without = ["numParallelCalls", "deterministic"].filter((option) => stage.call.args[option] !== null);
  const remark = without.length > 0 ? `, without ${without.map((option) => `\`${option}\``).join(" and ")}` : "";
  return {
    fix: `Use \`paddedBatch\` to fill the short ones or \`raggedBatch\` to keep each length, or give every element one shape first${images.length === members.length ? ", as `tf.image.resize` does for images" : ""}.`,
    edits: certainCallees(stage).map((callee) => ({
      kind: "replace-callee",
      label: `Use \`${callee}\`${remark}`,
      without,
      callee: `.${callee}`,
    })),
  };
}

export function clashRefusal(column: Column, clash: Clash & { readonly path?: readonly PathStep[] }): RowsplitError {
  const { pass, members, leaf } = column;
  const [input] = pass.stage.inputs;
  const { axis } = clash;
  const { expected, actual } = clash;
  const path = [...input.structure.paths[leaf], ...(clash.path ?? [])];
  const shown = [members[0], members[clash.element]];
  const [first, odd] = shown.map(({ trail }) => elementText(trail));
  // The rows that `rebatch` stacks lie one axis down in its input's elements.
  const inputAxis = axis !== undefined && pass.stage.name === "rebatch" ? axis + 1 : axis;
  const of = path.length > 0 ? ` of ${pathText(path)}` : "";
  const sizes = axis === undefined ? `the rank${of}` : `the size${of} along axis ${inputAxis}`;
  const { fix, edits, keepsFix } = cure(column, clash);
  return batchRefusal(column, shown, {
    Refusal: pass.stage.name === "rebatch" ? FailedPreconditionError : InvalidArgumentError,
    problem: `needs equal shapes, but ${sizes} is ${grouped(expected)} in ${first} and ${grouped(actual)} in ${odd}. ${causeText(input, leaf)}`,
    diagnosis: { code: "cannot-batch", path, axis: inputAxis, expected, actual, fix },
    edits,
    keepsFix,
    brief: `T${sizes.slice(1)} is ${grouped(actual)}, but it is ${grouped(expected)} in others of the batch.`,
  });
}
