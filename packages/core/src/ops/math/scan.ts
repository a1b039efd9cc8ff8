// Ops that keep the shape, where each cell depends on the others along one axis.

import { FLOAT_DTYPES, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import type { Storage } from "../../kernels/buffers/storage.ts";
import { divide, subtract } from "../../kernels/math/arithmetic.ts";
import { type Arithmetic, mapCells, mapUnary } from "../../kernels/math/elementwise.ts";
import { type Fold, foldGroups, MAX, PRODUCT, SUM, scanGroups } from "../../kernels/math/fold.ts";
import { type Grouping, groupAlong } from "../../kernels/math/groups.ts";
import { exp } from "../../kernels/math/unary.ts";
import { cellAt } from "../../kernels/rows/cell-map.ts";
import { type AnySpec, type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Origin, Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { badArgument } from "../bad-argument.ts";
import { classFor, requireDtype, resolveAxis } from "../checks.ts";
import { cellsSentTo } from "../origins.ts";
import * as p from "../params.ts";
import { refuseRowlessPartition } from "../ragged/to-tensor.ts";
import { raggedDims } from "../shape/static-dims.ts";

function groupsAlong(x: AnyTensor, axis: number): Grouping {
  const { levels } = x.tree;
  return groupAlong(levels, resolveAxis(axis, levels.length, classFor(x)));
}

/** Along an axis outside the last partition, TensorFlow pads and unpads, which leaves every partition ragged. */
function scannedSpec(x: AnyTensor, axis: number): AnySpec {
  const { dims, raggedRank } = formOf(x);
  if (dims === null || resolveAxis(axis, dims.length, classFor(x)) >= raggedRank) return x.spec;
  refuseRowlessPartition(x, "x");
  return specLike(x, { dims: raggedDims(dims, raggedRank) });
}

export interface ScanOptions {
  /** Axis 0 unless given. */
  axis?: number;
  /** Whether each total leaves out its own value. */
  exclusive?: boolean;
  /** Whether to run from the end. */
  reverse?: boolean;
}

function defineScan(name: string, python: readonly string[], fold: Fold, symbol: string, x: Param<AnyTensor>) {
  return defineOp({
    name,
    python,
    params: { x },
    options: { axis: p.withDefault(p.int, 0), exclusive: p.flag, reverse: p.flag },
    spec({ x, axis }) {
      requireDtype({ param: "x", value: x }, NUMBER_DTYPES);
      return scannedSpec(x, axis);
    },
    run: ({ x, axis, exclusive, reverse }, spec) =>
      build(spec, {
        levels: x.tree.levels,
        storage: scanGroups(fold, x.tree.storage, x.dtype, groupsAlong(x, axis), exclusive, reverse),
      }),
    origin: {
      kind: "reduced",
      symbol,
      prepare({ x, axis, exclusive, reverse }) {
        const { targets } = groupsAlong(x, axis);
        return function* (cell): Iterable<Origin> {
          for (const origin of cellsSentTo("x", targets, cellAt(targets, cell))) {
            if (origin.cell === cell ? !exclusive : origin.cell > cell === reverse) yield origin;
          }
        };
      },
    },
  });
}

/**
 * The running sum along `axis`.
 * @example tf.cumsum(tf.ragged.constant([[3, 1, 4], [5, 9]]), { axis: 1 }) // [[3, 4, 8], [5, 14]]
 */
export const cumsum: <T extends AnyTensorLike>(x: T, options?: ScanOptions) => SameKind<T> = defineScan(
  "cumsum",
  ["cumsum", "math.cumsum"],
  SUM,
  "+",
  p.tensor,
);
/** The running product along `axis`. */
export const cumprod: (x: TensorLike, options?: ScanOptions) => Tensor = defineScan(
  "cumprod",
  ["math.cumprod"],
  PRODUCT,
  "×",
  p.dense,
);

export function requireSoftmaxAxis(logits: AnyTensor, axis: number): void {
  if (logits.shape.rank !== null || axis === -1) return;
  const diagnosis = { code: "unknown-rank", fix: "Give it a rank with `tf.ensureShape`, or use axis -1." };
  throw badArgument("logits", `A softmax along axis ${axis} needs the rank of \`logits\`.`, diagnosis, WrongTypeError);
}

/**
 * Turns each row along `axis`, the last unless given, into positive numbers that add up to 1.
 * @example tf.nn.softmax(tf.ragged.constant([[0.5, 0.5], [2.5]])) // [[0.5, 0.5], [1]]
 */
export const softmax: <T extends AnyTensorLike>(logits: T, options?: { axis?: number }) => SameKind<T> = defineOp({
  name: "nn.softmax",
  python: ["nn.softmax", "math.softmax"],
  params: { logits: p.floats },
  options: { axis: p.withDefault(p.int, -1) },
  spec({ logits, axis }) {
    requireDtype({ param: "logits", value: logits }, FLOAT_DTYPES);
    requireSoftmaxAxis(logits, axis);
    const { rank } = logits.shape;
    if (rank === null || resolveAxis(axis, rank, classFor(logits)) >= formOf(logits).raggedRank) return logits.spec;
    throw new InvalidArgumentError(
      `Axis ${axis} runs across rows of different lengths, where TensorFlow has no softmax.`,
      { code: "softmax-across-rows", axis, fix: "Pad with `toTensor({ defaultValue: -1e9 })` first." },
      { marks: [{ param: "logits" }] },
    );
  },
  run({ logits, axis }, spec) {
    const [grouping, { levels, storage }, { dtype }] = [groupsAlong(logits, axis), logits.tree, spec];
    const byGroup = (arithmetic: Arithmetic, values: Storage, fold: Fold): Storage => {
      const folded = { storage: foldGroups(fold, values, dtype, grouping), sources: grouping.targets };
      return mapCells(arithmetic, { storage: values }, folded, values.length, dtype);
    };
    // Taking the largest off first keeps `exp` from overflowing.
    const powers = mapUnary(exp, byGroup(subtract, storage, MAX), dtype);
    return build(spec, { levels, storage: byGroup(divide, powers, SUM) });
  },
  origin: {
    kind: "reduced",
    prepare({ logits, axis }) {
      const { targets } = groupsAlong(logits, axis);
      return (cell) => cellsSentTo("logits", targets, cellAt(targets, cell));
    },
  },
});
