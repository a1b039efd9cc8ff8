import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import * as arithmetic from "../../kernels/math/arithmetic.ts";
import { mapCells } from "../../kernels/math/elementwise.ts";
import { stretch } from "../../kernels/rows/broadcast.ts";
import { allCells } from "../../kernels/rows/cell-map.ts";
import { chosenPositions, nonzeroPositions } from "../../kernels/rows/mask.ts";
import { coordinatesOf } from "../../kernels/rows/padded.ts";
import { type AnyTensor, build, formOf, intTensor, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import * as p from "../params.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { broadcast, broadcastSpec, elementwise } from "./broadcasting.ts";
import { type BroadcastKind, strictOperand } from "./define-binary.ts";

const CHOOSE = "choose between these";
const branch = p.optional(strictOperand("x", "y"));

function choose(condition: AnyTensor, x: AnyTensor, y: AnyTensor) {
  const { levels, sources } = broadcast(operandsOf({ condition, x, y }), CHOOSE, -1, "never");
  const flags = stretch(condition.tree.storage, sources[0]) as Uint8Array;
  const [ifSet, ifClear] = sources.slice(1).map((cells) => cells && allCells(cells));
  const picks = chosenPositions(flags, ifSet, ifClear, x.tree.storage.length);
  return { levels, storage: takeRuns(joinStorage([x.tree.storage, y.tree.storage]), eachOf(picks)) };
}

export const where: {
  /**
   * The index of each cell that is true, one to a row.
   * @example tf.where([[false, true], [true, false]]) // [[0, 1], [1, 0]]
   */
  (condition: AnyTensorLike): Tensor;
  /**
   * `x` where `condition` is true and `y` elsewhere, after broadcasting all three.
   * @example tf.where([true, false], [1, 2], 0) // [1, 0]
   */
  <C extends AnyTensorLike, X extends AnyTensorLike, Y extends AnyTensorLike>(
    condition: C,
    x: X,
    y: Y,
  ): BroadcastKind<C | X | Y>;
} = defineOp({
  name: "where",
  params: { condition: p.tensor, x: branch, y: branch },
  spec({ condition, x, y }) {
    const operands = operandsOf({ condition, x, y });
    if (operands.length === 2) {
      throw new ValueError("`tf.where` got one of `x` and `y` without the other.", {
        code: "missing-argument",
        fix: "Give both to choose between them, or neither to find the true cells.",
      });
    }
    requireDtype(operands[0], x === null ? ["bool", ...NUMBER_DTYPES] : ["bool"], InvalidArgumentError);
    if (x === null) requireRank(condition, "condition", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    if (x === null) return denseSpec([null, condition.shape.rank], "int64");
    const spec = specLike(broadcastSpec(operands, CHOOSE), { dtype: requireSameDtype(operands.slice(1)) });
    const { dims, raggedRank } = formOf(spec);
    const own = operands.find(({ value }) => formOf(value).raggedRank > 0)?.value.shape.rank;
    if (dims === null || !own || own === dims.length) return spec;
    // Where a ragged operand gains axes, TensorFlow makes the partitions ragged, except for a single row.
    const added = dims.length - own;
    return specLike(spec, { dims: raggedDims(dims, raggedRank).with(added, dims[added] === 1 ? 1 : null) });
  },
  run({ condition, x, y }, spec) {
    if (x !== null && y !== null) return build(spec, choose(condition, x, y));
    const { levels, storage } = condition.tree;
    const positions = nonzeroPositions(storage);
    return intTensor(coordinatesOf(levels, positions), "int64", [positions.length, levels.length]);
  },
  origin: {
    kind: "combined",
    broadcasts: ["condition", "x", "y"],
    prepare(args, result, rerun) {
      const { levels, storage } = args.condition.tree;
      if (args.x === null) {
        const positions = nonzeroPositions(storage);
        return (cell) => [{ param: "condition", cell: positions[Math.floor(cell / levels.length)] }];
      }
      const all = elementwise("condition", "x", "y").prepare(args, result, rerun);
      return (cell, output) => {
        const [condition, x, y] = all(cell, output);
        return [condition, (storage as Uint8Array)[condition.cell] ? x : y];
      };
    },
  },
});

const CLIP = "clip to these bounds";
const clipped = strictOperand("t", "clipValueMin", "clipValueMax");

/**
 * Each value, raised to `clipValueMin` or lowered to `clipValueMax` where it lies outside them.
 * @example tf.clipByValue([-3, 1, 9], 0, 5) // [0, 1, 5]
 */
export const clipByValue: <T extends AnyTensorLike>(
  t: T,
  clipValueMin: TensorLike,
  clipValueMax: TensorLike,
) => SameKind<T> = defineOp({
  name: "clipByValue",
  params: { t: clipped, clipValueMin: clipped, clipValueMax: clipped },
  spec(args) {
    const operands = operandsOf(args);
    requireSameDtype(operands);
    requireDtype(operands[0], NUMBER_DTYPES);
    const inner = (args.t.shape.rank ?? Number.POSITIVE_INFINITY) - formOf(args.t).raggedRank - 1;
    const wide = operands.slice(1).find(({ value }) => (value.shape.rank ?? 0) > inner);
    if (args.t instanceof RaggedTensor && wide !== undefined) {
      throw new InvalidArgumentError(
        `\`${wide.param}\` reaches into the rows of a ragged tensor, but \`tf.clipByValue\` sees only its flat values.`,
        { code: "wrong-rank", path: [wide.param], fix: "Use `tf.maximum` and `tf.minimum`, which broadcast by rows." },
        { marks: [{ param: wide.param }] },
      );
    }
    const { rank } = broadcastSpec(operands, CLIP, 0).shape;
    if (rank === null || rank === args.t.shape.rank) return args.t.spec;
    throw new ValueError("The bounds have more axes than `t`, and clipping never changes a shape.", {
      code: "wrong-rank",
      expected: args.t.shape.rank as number,
      actual: rank,
      fix: "Give bounds that broadcast to the shape of `t`.",
    });
  },
  run(args, spec) {
    const operands = operandsOf(args);
    const { sources } = broadcast(operands, CLIP, 0);
    const [values, least, most] = operands.map(({ value }, at) => ({
      storage: value.tree.storage,
      sources: sources[at],
    }));
    const { length } = values.storage;
    const lowered = mapCells(arithmetic.minimum, values, most, length, spec.dtype);
    const storage = mapCells(arithmetic.maximum, { storage: lowered }, least, length, spec.dtype);
    return build(spec, { levels: args.t.tree.levels, storage });
  },
  origin: elementwise("t", "clipValueMin", "clipValueMax"),
});
