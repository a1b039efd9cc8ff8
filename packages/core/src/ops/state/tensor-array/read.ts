import { InvalidArgumentError, ValueError } from "../../../errors/errors.ts";
import { count } from "../../../errors/words.ts";
import { joinStorage } from "../../../kernels/buffers/copy.ts";
import { numbersOf } from "../../../kernels/buffers/storage.ts";
import { intScalar } from "../../../values/any-tensor.ts";
import { isTracing } from "../../../values/dispatch.ts";
import type { TensorLike } from "../../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor, type TensorSpec } from "../../../values/tensor.ts";
import { type Dim, TensorShape } from "../../../values/tensor-shape.ts";
import { requireRank } from "../../checks.ts";
import * as p from "../../params.ts";
import { defineArrayMethod, int32InTrace } from "./declare.ts";
import { admit, elementsAt, requireIndex, zerosOf } from "./slots.ts";
import type { Store, TensorArray } from "./tensor-array.ts";

declare module "./tensor-array.ts" {
  interface TensorArray {
    /** How many elements it has, as an int32. */
    size(): Tensor;
    /** One element. One that was never written is zeros. */
    read(index: number | Tensor): Tensor;
    /** The elements at `indices`, stacked. */
    gather(indices: TensorLike): Tensor;
    /** All the elements along a new axis 0. They must have one shape. */
    stack(): Tensor;
    /** All the elements joined along their axis 0, in which they may differ. */
    concat(): Tensor;
  }
}

const shapeOf = (self: TensorArray): TensorShape => (isTracing() ? self.elementShape : self.slots.shape);
const allOf = ({ slots }: TensorArray): number[] => Array.from({ length: slots.items.length }, (_, index) => index);
const withRows = (rows: Dim, shape: TensorShape): TensorShape => new TensorShape([rows]).concatenate(shape);

function stackSpec(self: TensorArray, rows: Dim): TensorSpec {
  return denseSpec(withRows(rows, shapeOf(self)).dims, self.dtype);
}

function stacked(self: TensorArray, indices: ArrayLike<number>, { shape }: TensorSpec, eager: boolean): Tensor {
  const row = shape.get("1:");
  const elements = elementsAt(self, indices, row, eager);
  if (elements.length > 0) {
    return makeTensor(
      self.dtype,
      [elements.length, ...elements[0].dims],
      joinStorage(elements.map(({ storage }) => storage)),
    );
  }
  const empty = eager && row.numElements() === null ? new TensorShape([0]) : withRows(0, row);
  const known = row.numElements() === null && !eager ? row : empty;
  return zerosOf(known, self.dtype, "There is no element to stack", eager);
}

defineArrayMethod({
  name: "size",
  params: {},
  known: ({ self }) => (self.spec.settings.size === null ? null : intScalar(self.spec.settings.size, "int32")),
  spec: () => denseSpec([], "int32"),
  run: ({ self }) => intScalar(self.slots.items.length, "int32"),
});

defineArrayMethod({
  name: "read",
  params: { index: int32InTrace(p.intScalar) },
  spec: ({ self }) => denseSpec(shapeOf(self).dims, self.dtype),
  run({ self, index }, { shape }, eager) {
    const [at, { slots }] = [numbersOf(index.storage)[0], self];
    requireIndex(slots, at, eager);
    if (slots.items.at(at) === null) {
      throw new InvalidArgumentError(`Index ${at} of this \`TensorArray\` was read before, which cleared it.`, {
        code: "already-read",
        path: ["index"],
        fix: "Keep what you read in a variable, or make the array with `clearAfterRead` set to `false`.",
      });
    }
    const [element] = elementsAt(self, [at], shape, eager);
    if (eager && self.spec.settings.clearAfterRead) {
      (self.contents as Store).state = { ...slots, items: slots.items.with(at, null) };
    }
    return element;
  },
});

defineArrayMethod({
  name: "gather",
  params: { indices: int32InTrace(p.ints) },
  spec({ self, indices }) {
    requireRank(indices, "indices", 1, 1, ValueError);
    return stackSpec(self, indices.shape.get(0));
  },
  run: ({ self, indices }, spec, eager) => stacked(self, numbersOf(indices.storage), spec, eager),
});

defineArrayMethod({
  name: "stack",
  params: {},
  spec: ({ self }) => stackSpec(self, self.spec.settings.size),
  run({ self }, spec, eager) {
    const [expected, actual] = [self.spec.settings.size, self.slots.items.length];
    if (expected === null || expected === actual) return stacked(self, allOf(self), spec, eager);
    throw new InvalidArgumentError(
      `This \`TensorArray\` was made with a \`size\` of ${expected}, but it has ${count(actual, "element")}.`,
      {
        code: "row-counts-differ",
        expected,
        actual,
        fix: "Make it with the `size` that it will have, or with `dynamicSize`.",
      },
    );
  },
});

function cannotConcat(problem: string, fix: string): InvalidArgumentError {
  return new InvalidArgumentError(`Cannot join the elements of this \`TensorArray\`: ${problem}.`, {
    code: "cannot-concat",
    fix,
  });
}

defineArrayMethod({
  name: "concat",
  params: {},
  spec: ({ self }) => denseSpec(withRows(null, shapeOf(self).get("1:")).dims, self.dtype),
  run({ self }, { shape }, eager) {
    const elements = allOf(self).map(
      (index) => self.slots.items.at(index) ?? elementsAt(self, [index], self.elementShape, eager)[0],
    );
    if (elements.length === 0) {
      if (eager) throw cannotConcat("it has none", "Test its `size()` first.");
      return zerosOf(withRows(0, shape.get("1:")), self.dtype, "There is no element to join", eager);
    }
    if (elements.some(({ dims }) => dims.length === 0)) throw cannotConcat("a scalar has no axis 0", "Use `stack()`.");
    const common = withRows(null, elements[0].shape.get("1:"));
    for (const element of elements) admit(common, element.shape, false, InvalidArgumentError);
    const rows = elements.reduce((sum, { dims }) => sum + dims[0], 0);
    return makeTensor(
      self.dtype,
      [rows, ...elements[0].dims.slice(1)],
      joinStorage(elements.map(({ storage }) => storage)),
    );
  },
});
