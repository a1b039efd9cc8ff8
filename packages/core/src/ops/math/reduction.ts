// What reducing over some axes does to a spec and to levels.

import { chain, type Grouping, groupAlong } from "../../kernels/math/groups.ts";
import type { CellMap } from "../../kernels/rows/cell-map.ts";
import { denseLevels, Level } from "../../kernels/rows/level.ts";
import { type AnySpec, type AnyTensor, conformLevels, formOf, specLike } from "../../values/any-tensor.ts";
import { classFor, rankedDims, resolveAxes } from "../checks.ts";
import { expandedLevels, expandedSpec } from "../shape/expand-dims.ts";
import { raggedDims } from "../shape/static-dims.ts";

/** The partitions under a reduced axis are laid on top of each other, so their rows may come out any length. */
function specWithout(spec: AnySpec, axis: number): AnySpec {
  const { dims, raggedRank } = formOf(spec);
  const sizes = raggedDims(dims ?? [], raggedRank, axis + 1).toSpliced(axis, 1);
  return specLike(spec, { dims: sizes, raggedRank: axis <= raggedRank ? raggedRank - 1 : raggedRank });
}

function reducedOnce(spec: AnySpec, axis: number, keepdims: boolean): AnySpec {
  return keepdims ? expandedSpec(specWithout(spec, axis), axis) : specWithout(spec, axis);
}

/** From the innermost out, so that removing one does not move the others. */
function reducedAxes(input: AnyTensor, axes: readonly number[]): number[] {
  return resolveAxes(axes, rankedDims(input, "inputTensor").length, classFor(input)).reverse();
}

/** With `axes` null, every axis is reduced. */
export function reducedSpec(input: AnyTensor, axes: readonly number[] | null, keepdims: boolean): AnySpec {
  const { dims, raggedRank } = formOf(input);
  if (axes === null) return specLike(input, { dims: keepdims ? (dims?.map(() => 1) ?? null) : [], raggedRank: 0 });
  if (dims === null && raggedRank === 0) return input.spec;
  return reducedAxes(input, axes).reduce((spec, axis) => reducedOnce(spec, axis, keepdims), input.spec as AnySpec);
}

/** `levels` with the partitions from `from` on counted as ragged, even those that are uniform. */
export function raggedLevels(levels: readonly Level[], raggedRank: number, from: number): Level[] {
  return levels.map((level, axis) => (axis >= from && axis <= raggedRank ? Level.ragged(level.splits) : level));
}

const oneRow = (size: number, step: 0 | 1): CellMap => ({
  rows: Level.uniform(1, size),
  starts: new Int32Array(1),
  step,
});

export function reductionGroups(input: AnyTensor, axes: readonly number[] | null, keepdims: boolean): Grouping {
  const { storage, levels: all } = input.tree;
  if (axes === null)
    return { levels: denseLevels(keepdims ? all.map(() => 1) : []), targets: oneRow(storage.length, 0) };
  let [spec, levels]: [AnySpec, readonly Level[]] = [input.spec, all];
  let targets: CellMap | null = null;
  for (const axis of reducedAxes(input, axes)) {
    const step = groupAlong(raggedLevels(levels, formOf(spec).raggedRank, axis + 1), axis);
    spec = specWithout(spec, axis);
    levels = conformLevels(spec, step.levels);
    if (keepdims) levels = expandedLevels(levels, axis);
    spec = specLike(keepdims ? expandedSpec(spec, axis) : spec, { dims: levels.map((level) => level.length) });
    targets = targets === null ? step.targets : chain(targets, step.targets);
  }
  return { levels, targets: targets ?? oneRow(storage.length, 1) };
}
