import { AttributeError, WrongTypeError } from "../../errors/errors.ts";
import { type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineMethod } from "../../values/define.ts";
import { unrecorded } from "../../values/dispatch.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Tensor, TensorSpec } from "../../values/tensor.ts";
import { TensorShape } from "../../values/tensor-shape.ts";
import { rankedDims } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { expanded, expandedSpec } from "../shape/expand-dims.ts";
import { indexedSpec, indexedTree } from "./indexing.ts";
import { type AxisKey, expandKeys, type IndexKey, isSlice, type Key, key, NEW_AXIS } from "./keys.ts";

declare module "../../values/tensor.ts" {
  interface Tensor {
    /**
     * Indexes as Python does, with one key for each axis: `x[1, :2, ..., None]` is `x.get(1, ":2", "...", null)`.
     * @example tf.constant([[1, 2], [3, 4]]).get(":", -1) // [2, 4]
     */
    get(...keys: IndexKey[]): Tensor;
    /** The rows along axis 0. */
    [Symbol.iterator](): Iterator<Tensor>;
  }
}

declare module "../../values/ragged-tensor.ts" {
  interface RaggedTensor {
    /**
     * Slices as Python does, with one key for each axis: `rt[:, :2]` is `rt.get(":", ":2")`.
     * A slice along a ragged axis applies to each row by itself.
     */
    get(...keys: (string | null)[]): RaggedTensor;
    /**
     * Indexes as Python does, with one key for each axis: `rt[1, :2]` is `rt.get(1, ":2")`.
     * A ragged axis takes a single index only when one row has been chosen.
     */
    get(...keys: IndexKey[]): Tensor | RaggedTensor;
    /** The rows along axis 0. */
    [Symbol.iterator](): Iterator<Tensor | RaggedTensor>;
  }
}

/** The keys that consume an axis, and where in the result the new axes go. */
function separate(self: AnyTensor, keys: readonly Key[]): { axisKeys: AxisKey[]; newAxes: number[] } | null {
  const spelled = expandKeys(keys, self.shape.rank);
  if (spelled === null) return null;
  if (!spelled.includes(NEW_AXIS)) return { axisKeys: spelled as AxisKey[], newAxes: [] };
  const inResult = spelled.filter((item) => item === NEW_AXIS || isSlice(item));
  return {
    axisKeys: spelled.filter((item) => item !== NEW_AXIS),
    newAxes: [...inResult.keys()].filter((axis) => inResult[axis] === NEW_AXIS),
  };
}

/** TensorFlow cannot add an axis to a ragged tensor that later positions make dense. */
function refuseEarlyNewAxis(self: AnyTensor, keys: readonly Key[]): void {
  const at = keys.indexOf(NEW_AXIS);
  if (!(self instanceof RaggedTensor) || at === -1 || at >= self.raggedRank) return;
  throw new AttributeError("A new axis cannot come before the position that picks a dense row of a ragged tensor.", {
    code: "new-axis-before-row",
    fix: "Pick the row first, and then add the axis with `tf.expandDims`.",
  });
}

defineMethod([Tensor, RaggedTensor], {
  name: "Tensor.get",
  pythonParams: "...",
  params: { self: p.tensor, keys: p.rest(key) },
  spec({ self, keys }) {
    if (self instanceof RaggedTensor && keys.at(-1) !== "..." && keys.includes("...")) rankedDims(self, "self");
    const parts = separate(self, keys);
    if (parts === null) return specLike(self);
    const indexed = indexedSpec(self, parts.axisKeys);
    if (indexed instanceof TensorSpec) refuseEarlyNewAxis(self, keys);
    return parts.newAxes.reduce(expandedSpec, indexed);
  },
  run({ self, keys }, spec) {
    const { axisKeys, newAxes } = separate(self, keys) as { axisKeys: AxisKey[]; newAxes: number[] };
    if (newAxes.length === 0) return build(spec, indexedTree(self, axisKeys));
    // New axes come second, so that a row count found only now makes a uniform partition.
    return newAxes.reduce(expanded, build(indexedSpec(self, axisKeys), indexedTree(self, axisKeys)));
  },
  origin: moved("self"),
});

function* rows(this: AnyTensor): Iterator<AnyTensor> {
  const nrows = this.shape.rank === 0 ? null : this.shape.get(0);
  if (nrows === null) {
    const scalar = this.shape.rank === 0;
    throw new WrongTypeError(
      scalar ? "A scalar has no rows to loop over." : "The number of rows is not known while tracing.",
      {
        code: "not-iterable",
        fix: scalar ? "Read its value with `toList()`." : "Use `tf` ops on the whole tensor instead of a loop.",
      },
    );
  }
  for (let row = 0; row < nrows; row++) yield unrecorded(() => this.get(row));
}

for (const { prototype } of [Tensor, RaggedTensor]) Object.defineProperty(prototype, Symbol.iterator, { value: rows });

// `x[0]` would be `undefined` without a word. A proxy could catch every index, but would slow each `instanceof`.
for (const { prototype } of [Tensor, RaggedTensor, TensorShape]) {
  for (let index = -9; index <= 9; index++) {
    Object.defineProperty(prototype, index, {
      get(): never {
        throw new WrongTypeError("Brackets do not index a tensor or a shape in TypeScript.", {
          code: "brackets-on-tensor",
          fix: `Write \`.get(${index})\`.`,
        });
      },
    });
  }
}
