import type { PathStep } from "../../errors/diagnosis.ts";
import { count, pathText } from "../../errors/words.ts";
import { concatTrees } from "../../kernels/rows/concat.ts";
import { concat } from "../../ops/array/concat.ts";
import { build } from "../../values/any-tensor.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { denseSpec } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { batchSpec, componentsOf, decode, encode, stackValues, unbatchSpec, unstackValue } from "../batching.ts";
import { encodedParts } from "../extension/codec.ts";
import { differenceOf } from "../extension/equality.ts";
import { ExtensionTypeSpec } from "../extension/spec.ts";
import { tensorsIn } from "./samples.ts";

export type LawName = "encodingSpecs" | "unbatch" | "roundTrip" | "stack" | "unstack" | "concat" | "minimumRank";

/** What went wrong with one group of samples. */
export interface Violation {
  readonly message: string;
  readonly path: readonly PathStep[];
  readonly expected: unknown;
  readonly actual: unknown;
}

/** One group of samples under test. */
export interface Trial {
  /** Covers every sample. */
  readonly spec: TypeSpec;
  readonly values: readonly Value[];
  /** What stacking these values should give. */
  batchOf(values: readonly Value[], batchSize: Dim): Value;
}

export interface Law {
  readonly statement: string;
  /** Whether the law has anything to say about these values. */
  applies(values: readonly Value[]): boolean;
  check(trial: Trial): Violation | null;
  /** Whether it is about which row is which, so that only samples that differ can put it to the test. */
  readonly aboutRows?: boolean;
}

function differs(what: string, expected: unknown, actual: unknown): Violation | null {
  const difference = differenceOf(expected, actual, true);
  if (difference === null) return null;
  const where = difference.path.length === 0 ? "" : ` at ${pathText(difference.path)}`;
  const message = `${what} gives \`${String(difference.actual)}\`${where}, where \`${String(difference.expected)}\` is right.`;
  return { message, ...difference };
}

function misdescribed(
  says: string,
  expected: TypeSpec,
  value: Value,
  path: readonly PathStep[] = [],
): Violation | null {
  if (expected.isCompatibleWith(value)) return null;
  const where = path.length === 0 ? "" : ` at ${pathText(path)}`;
  const message = `${says} \`${expected}\`${where}, but the value there is \`${value.spec}\`.`;
  return { message, path, expected, actual: value.spec };
}

function firstOf<T>(items: readonly T[], check: (item: T, at: number) => Violation | null): Violation | null {
  for (const [at, item] of items.entries()) {
    const violation = check(item, at);
    if (violation !== null) return violation;
  }
  return null;
}

function encodingFault(spec: TypeSpec, value: Value): Violation | null {
  const parts: { spec: TypeSpec; path: readonly PathStep[]; value: Value }[] =
    spec instanceof ExtensionTypeSpec
      ? encodedParts(spec, value, 0)
      : encode(spec, value).map((tensor, at) => ({ ...componentsOf(spec)[at], value: tensor }));
  return firstOf(parts, (part) => misdescribed("`encodingSpecs` says", part.spec, part.value, part.path));
}

/** Whether the tensors of one kind have the same shapes in all the values. */
export function shapesAgree(values: readonly Value[], kind: typeof Tensor | typeof SparseTensor): boolean {
  const [first, ...others] = values.map(tensorsIn);
  return first.every(
    (tensor, at) => !(tensor instanceof kind) || others.every((other) => other[at].spec.equals(tensor.spec)),
  );
}

const always = (): boolean => true;
const single = (values: readonly Value[]): boolean => values.length === 1;
/** A dataset states the size of a batch only when it drops the remainder. */
const sizesFor = (values: readonly Value[]): Dim[] => [values.length, null];

export const LAWS: Readonly<Record<LawName, Law>> = {
  encodingSpecs: {
    statement: "`encodingSpecs` describes what `encode` returns, for a value and for a batch.",
    applies: always,
    check: ({ spec, values, batchOf }) =>
      encodingFault(spec, values[0]) ?? encodingFault(batchSpec(spec, values.length), batchOf(values, values.length)),
  },
  unbatch: {
    statement: "`unbatch` undoes `batch`.",
    applies: single,
    check: ({ spec: common, values }) =>
      firstOf([values[0].spec, common], (spec) =>
        firstOf([1, 2, null], (size) => {
          const actual = unbatchSpec(batchSpec(spec, size));
          if (actual.equals(spec)) return null;
          const message = `\`batch\` with a size of \`${size}\` and then \`unbatch\` turn \`${spec}\` into \`${actual}\`.`;
          return { message, path: [], expected: spec, actual };
        }),
      ),
  },
  roundTrip: {
    statement: "`decode` undoes `encode`.",
    applies: single,
    check: ({ spec, values: [value] }) => differs("Decoding the encoding", value, decode(spec, encode(spec, value))),
  },
  stack: {
    statement: "Stacking the encodings equals stacking the values.",
    aboutRows: true,
    applies: always,
    check: ({ spec, values, batchOf }) =>
      firstOf(sizesFor(values), (size) => {
        const batch = stackValues(spec, values, size);
        return (
          differs("Decoding the stacked encodings", batchOf(values, size), batch) ??
          misdescribed("`batch` says", batchSpec(spec, size), batch)
        );
      }),
  },
  unstack: {
    statement: "Unstacking the encoding of a batch gives back the values.",
    aboutRows: true,
    // A batch of sparse tensors keeps only the largest dense shape, by design.
    applies: (values) => shapesAgree(values, SparseTensor),
    check: ({ spec, values, batchOf }) =>
      firstOf(sizesFor(values), (size) => {
        const rows = unstackValue(batchSpec(spec, size), batchOf(values, size));
        if (rows.length === values.length) {
          return firstOf(values, (value, at) => differs(`Decoding row ${at} of the encoded batch`, value, rows.at(at)));
        }
        const message = `The encoding of a batch of ${count(values.length, "value")} has ${count(rows.length, "row")} along axis 0.`;
        return { message, path: [], expected: values.length, actual: rows.length };
      }),
  },
  concat: {
    statement: "Concatenating the encodings of batches equals concatenating the batches.",
    aboutRows: true,
    applies: (values) => values.length > 1,
    check({ spec, values, batchOf }) {
      const [batched, whole] = [batchSpec(spec, null), batchOf(values, null)];
      return firstOf([...new Set([1, values.length - 1])], (cut) => {
        const [left, right] = [values.slice(0, cut), values.slice(cut)].map((part) =>
          encode(batched, batchOf(part, null), 1),
        );
        // `tf.concat` takes no variants, but batching joins them like any other cells.
        const joined = left.map(({ dtype, tree }, at) =>
          dtype === "variant"
            ? (build(denseSpec(null, dtype), concatTrees([tree, right[at].tree], 0)) as Tensor)
            : concat([left[at], right[at]], 0),
        );
        return differs("Decoding the concatenated encodings", whole, decode(batched, joined));
      });
    },
  },
  minimumRank: {
    statement: "With a `minimumRank` of 2, the encoding of a batch of batches starts with both their axes.",
    applies: always,
    check({ spec, values, batchOf }) {
      const inner = batchSpec(spec, values.length);
      const [outer, expected] = [batchSpec(inner, 1), [1, values.length]];
      const tensors = encode(outer, stackValues(inner, [batchOf(values, values.length)], 1), 2);
      return firstOf(tensors, ({ dims }, at) => {
        if (dims[0] === 1 && dims[1] === values.length) return null;
        const { path } = componentsOf(outer)[at];
        const message = `One batch of ${count(values.length, "value")} is encoded with shape ${shapeText(dims)} at ${pathText(path)}, which does not start with ${shapeText(expected)}.`;
        return { message, path, expected, actual: [...dims] };
      });
    },
  },
};
