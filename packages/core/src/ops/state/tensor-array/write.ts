import { InvalidArgumentError, ValueError } from "../../../errors/errors.ts";
import { checkSize, MAX_LIST_ITEMS } from "../../../errors/limits.ts";
import { count } from "../../../errors/words.ts";
import { numbersOf } from "../../../kernels/buffers/storage.ts";
import { PersistentList } from "../../../kernels/collections/persistent-list.ts";
import { declare, fresh } from "../../../values/define.ts";
import { isTracing } from "../../../values/dispatch.ts";
import { knownNumber } from "../../../values/known.ts";
import type { TensorLike } from "../../../values/literal.ts";
import type { Param } from "../../../values/op.ts";
import type { Tensor } from "../../../values/tensor.ts";
import { TensorShape } from "../../../values/tensor-shape.ts";
import { split } from "../../array/split.ts";
import { requireRank } from "../../checks.ts";
import { toDense } from "../../convert/to-tensor.ts";
import * as p from "../../params.ts";
import { defineArrayMethod, int32InTrace } from "./declare.ts";
import { admit, written } from "./slots.ts";
import { type Slots, Store, TensorArray, TensorArraySpec } from "./tensor-array.ts";

declare module "./tensor-array.ts" {
  interface TensorArray {
    /** The array with `value` at `index`. */
    write(index: number | Tensor, value: TensorLike): TensorArray;
    /** The array whose elements are the rows of `value`. */
    unstack(value: TensorLike): TensorArray;
    /** The array with each row of `value` at its place in `indices`. */
    scatter(indices: TensorLike, value: TensorLike): TensorArray;
    /** The array whose elements are runs of `value`'s rows, of these lengths. */
    split(value: TensorLike, lengths: TensorLike): TensorArray;
  }
}

declare({
  name: "TensorArray",
  python: [],
  params: { dtype: p.dtype },
  options: {
    size: p.optional(int32InTrace(p.intScalar)),
    dynamicSize: p.flag,
    clearAfterRead: p.withDefault(p.bool, true),
    inferShape: p.withDefault(p.bool, true),
    elementShape: p.withDefault(p.staticShape, new TensorShape(null)),
    // Whether the array is part of a trace, which a replay could not tell.
    traced: { convert: isTracing },
  },
  stateful: true,
  keepsTracedSpec: true,
  spec({ size, elementShape, traced, ...settings }) {
    if (size === null) {
      throw new ValueError("A `TensorArray` needs a `size`.", {
        code: "missing-argument",
        path: ["size"],
        fix: "For one that grows, give a `size` of 0 and set `dynamicSize`.",
      });
    }
    const known = traced && !settings.dynamicSize ? knownNumber(size) : null;
    return new TensorArraySpec({ ...settings, size: known }, { shape: elementShape, isShared: traced });
  },
  run({ size, elementShape, traced }, spec) {
    const length = checkSize(numbersOf((size as Tensor).storage)[0], "elements", MAX_LIST_ITEMS);
    if (length < 0 && traced) {
      const fix = "Use 0 or more.";
      throw new InvalidArgumentError(`\`size\` is ${length}.`, { code: "negative-count", path: ["size"], fix });
    }
    const slots = { items: new PersistentList<Tensor>(Math.max(0, length)), shape: elementShape };
    return new TensorArray(spec, traced ? slots : new Store(slots));
  },
  origin: fresh,
});

const value: Param<Tensor> = {
  convert: (given, name, { self }) => toDense(given, name, { hint: (self as TensorArray).dtype }),
};

/** The spec after elements of this shape were written. A trace notes the shape for the arrays before this one too. */
function specWith({ spec }: TensorArray, shape: TensorShape): TensorArraySpec {
  const { settings, elements } = isTracing() ? spec.shared : spec;
  const known = admit(elements.shape, shape, settings.inferShape);
  if (!isTracing()) return new TensorArraySpec(settings, { shape: known, isShared: false });
  elements.shape = known;
  return new TensorArraySpec(settings, elements);
}

function rowShape(rows: Tensor): TensorShape {
  requireRank(rows, "value", 1, Number.POSITIVE_INFINITY, ValueError);
  return rows.shape.get("1:");
}

type Writes = Iterable<readonly [index: number, element: Tensor]>;

function writeAll(self: TensorArray, from: Slots, writes: Writes, spec: TensorArraySpec, eager: boolean): TensorArray {
  let slots = from;
  for (const [index, element] of writes) {
    if (element.dtype !== self.dtype) {
      throw new InvalidArgumentError(
        `This \`TensorArray\` holds ${self.dtype}, but \`value\` is ${element.dtype}.`,
        {
          code: "dtypes-differ",
          path: ["value"],
          expected: self.dtype,
          actual: element.dtype,
          fix: `Make the array with the dtype ${element.dtype}, or convert \`value\` with \`tf.cast\`.`,
        },
        { marks: [{ param: "value" }] },
      );
    }
    slots = written(self, slots, index, element, eager);
  }
  if (!eager) return new TensorArray(spec, slots);
  (self.contents as Store).state = slots;
  return new TensorArray(spec, self.contents);
}

/** Replaces all the elements. As in TensorFlow, their shapes are checked only once they are joined. */
function replaceAll(self: TensorArray, elements: Tensor[], spec: TensorArraySpec, eager: boolean): TensorArray {
  const { items, shape } = self.slots;
  if (eager && elements.length > items.length && !self.dynamicSize) {
    throw new ValueError(
      `These are ${count(elements.length, "element")}, but the \`TensorArray\` has room for ${items.length}.`,
      {
        code: "too-many-elements",
        expected: items.length,
        actual: elements.length,
        fix: "Make it with that `size`, or with `dynamicSize`.",
      },
    );
  }
  return writeAll(self, { items: new PersistentList(elements.length), shape }, elements.entries(), spec, eager);
}

defineArrayMethod({
  name: "write",
  params: { index: int32InTrace(p.intScalar), value },
  spec: ({ self, value }) => specWith(self, value.shape),
  run: ({ self, index, value }, spec, eager) =>
    writeAll(self, self.slots, [[numbersOf(index.storage)[0], value]], spec, eager),
});

defineArrayMethod({
  name: "unstack",
  params: { value },
  spec: ({ self, value }) => specWith(self, rowShape(value)),
  run: ({ self, value }, spec, eager) => replaceAll(self, [...value], spec, eager),
});

defineArrayMethod({
  name: "scatter",
  params: { indices: int32InTrace(p.ints), value },
  spec: ({ self, value }) => specWith(self, rowShape(value)),
  run({ self, indices, value }, spec, eager) {
    const [places, rows] = [numbersOf(indices.storage), [...value]];
    if (indices.dims.length !== 1 || places.length !== rows.length) {
      throw new InvalidArgumentError(
        `\`indices\` has the shape ${indices.shape}, but \`value\` has ${count(rows.length, "row")}.`,
        {
          code: "row-counts-differ",
          path: ["indices"],
          fix: "Give a vector with one index for each row.",
        },
      );
    }
    return writeAll(
      self,
      self.slots,
      rows.map((row, at) => [places[at], row]),
      spec,
      eager,
    );
  },
});

defineArrayMethod({
  name: "split",
  params: { value, lengths: p.ints },
  spec: ({ self, value }) => specWith(self, new TensorShape([null]).concatenate(rowShape(value))),
  run({ self, value, lengths }, spec, eager) {
    const loose = new TensorArraySpec({ ...spec.settings, inferShape: false }, spec.elements);
    return replaceAll(new TensorArray(loose, self.contents), split(value, lengths), spec, eager);
  },
});
