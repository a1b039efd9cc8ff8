import type { PathStep } from "../../errors/diagnosis.ts";
import { Boxes } from "../../kernels/buffers/boxes.ts";
import { readScalar, sameValue } from "../../kernels/buffers/storage.ts";
import { compositeSpecOf } from "../../nest/rules.ts";
import { type AnyTensor, isAnyTensor } from "../../values/any-tensor.ts";
import { compositeRulesOf } from "../../values/composite.ts";
import { TensorShape } from "../../values/tensor-shape.ts";
import { Value } from "../../values/value.ts";
import { valuesIn } from "../../values/walk.ts";
import { openBox } from "../boxes/open.ts";
import { type AnyExtension, leavesIn } from "./components.ts";
import { ExtensionTypeSpec, stateOf } from "./spec.ts";

/** The first leaves in which two values differ. */
export interface Difference {
  readonly path: readonly PathStep[];
  readonly expected: unknown;
  readonly actual: unknown;
}

export const isExtensionValue = (value: unknown): value is AnyExtension =>
  value instanceof Value && value.spec instanceof ExtensionTypeSpec;

/** `loose` asks whether data came through intact: NaN matches NaN, and a static shape matches a vaguer one. */
function sameTensors(a: AnyTensor, b: AnyTensor, loose: boolean): boolean {
  const [mine, theirs] = [a.tree, b.tree];
  if (a.dtype !== b.dtype || mine.levels.length !== theirs.levels.length) return false;
  if (mine.levels.some((level, axis) => level.firstDifference(theirs.levels[axis]) !== -1)) return false;
  const isNan = ({ storage }: typeof mine, cell: number): boolean => Number.isNaN(readScalar(storage, a.dtype, cell));
  for (let cell = 0; cell < mine.storage.length; cell++) {
    if (sameValue(mine.storage, cell, theirs.storage, cell)) continue;
    const same =
      mine.storage instanceof Boxes
        ? sameLeaves(openBox(a, cell).value, openBox(b, cell).value, loose)
        : loose && isNan(mine, cell) && isNan(theirs, cell);
    if (!same) return false;
  }
  return true;
}

function sameLeaves(a: unknown, b: unknown, loose: boolean): boolean {
  if (isAnyTensor(a) && isAnyTensor(b)) return sameTensors(a, b, loose);
  if (a instanceof TensorShape && b instanceof TensorShape) return loose ? a.isCompatibleWith(b) : a.equals(b);
  if (!(a instanceof Value && b instanceof Value)) return a === b || (loose && Object.is(a, b));
  const spec = compositeSpecOf(a);
  if (spec === null || a.constructor !== b.constructor) return a === b;
  const [mine, theirs] = [a, b].map((value) => valuesIn(compositeRulesOf(spec).toComponents(value)));
  return mine.length === theirs.length && mine.every((part, at) => sameLeaves(part, theirs[at], loose));
}

/** Null when both are of one type and hold the same. */
export function differenceOf(expected: unknown, actual: unknown, loose: boolean): Difference | null {
  const here = { path: [], expected, actual };
  if (!isExtensionValue(expected) || !isExtensionValue(actual))
    return sameLeaves(expected, actual, loose) ? null : here;
  const [mine, theirs] = [stateOf(expected.spec).layout, stateOf(actual.spec).layout];
  if (mine.type !== theirs.type || mine.signature !== theirs.signature) return here;
  const others = leavesIn(actual);
  for (const [at, leaf] of leavesIn(expected).entries()) {
    const inner = differenceOf(leaf, others[at], loose);
    if (inner !== null) return { ...inner, path: [...mine.paths[at], ...inner.path] };
  }
  return null;
}
