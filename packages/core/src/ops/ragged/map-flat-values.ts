import { ValueError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import { defineOp } from "../../values/define.ts";
import { asUser } from "../../values/dispatch.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import { isPlainObject } from "../../values/options.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { isTuple, tupleLike } from "../../values/tuple.ts";
import { type Pairing, requireSameRows } from "../array/agreement.ts";
import { itemsOf } from "../checks.ts";
import { moved, unfollowed } from "../origins.ts";
import * as p from "../params.ts";

const pairing: Pairing = {
  action: "map over these flat values together",
  fix: "Give every ragged argument the same rows, or use an elementwise op, which broadcasts.",
};

/** The first tensor, once it is certain that all share its partitions. An op, so that a trace checks this too. */
const sharedRows: (args: readonly RaggedTensor[]) => RaggedTensor = defineOp({
  name: "ragged.mapFlatValues.sharedRows",
  python: [],
  params: { args: p.listOf(p.ragged) },
  spec({ args }) {
    const odd = args.findIndex((value) => value.raggedRank !== args[0].raggedRank);
    if (odd === -1) return args[0].spec;
    const [expected, actual] = [args[0].raggedRank, args[odd].raggedRank];
    throw new ValueError(
      `Cannot ${pairing.action}: one has ${count(expected, "ragged axis", "ragged axes")} and another has ${actual}.`,
      {
        code: "ragged-ranks-differ",
        expected,
        actual,
        fix: pairing.fix,
      },
    );
  },
  run({ args }) {
    const [first, ...others] = itemsOf("args", args);
    for (const other of others) requireSameRows(first, other, args[0].raggedRank + 1, pairing);
    return args[0];
  },
  origin: moved("args"),
});

/** `value` with each ragged tensor in it replaced by its flat values, and added to `found`. */
function flattened(value: unknown, found: RaggedTensor[], depth = 0): unknown {
  checkDepth(depth);
  const inside = (item: unknown): unknown => flattened(item, found, depth + 1);
  if (Array.isArray(value)) return isTuple(value) ? tupleLike(value, value.map(inside)) : value.map(inside);
  if (isPlainObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inside(item)]));
  if (!(value instanceof RaggedTensor)) return value;
  found.push(value);
  return value.flatValues;
}

type Flat<Args> = { [At in keyof Args]: Args[At] extends RaggedTensor ? Tensor : Args[At] };

/**
 * Calls `op` on the flat values of the ragged arguments, and puts the result back into their rows.
 * @example tf.ragged.mapFlatValues((values) => tf.multiply(values, 2), tf.ragged.constant([[1, 2], [3]]))
 */
export const mapFlatValues: <Args extends unknown[]>(
  op: (...args: Flat<Args>) => AnyTensorLike,
  ...args: Args
) => RaggedTensor = defineOp({
  name: "ragged.mapFlatValues",
  pythonParams: "...",
  params: { op: p.callback, args: p.rest(p.anything) },
  spec: null,
  run({ op, args }) {
    const found: RaggedTensor[] = [];
    const flat = flattened(args, found) as unknown[];
    const rows = found.length > 1 ? sharedRows(found) : found[0];
    const result = asUser(() => op(...flat));
    return rows === undefined ? result : rows.withFlatValues(result as AnyTensorLike);
  },
  // The steps of the function itself show where its values came from.
  origin: unfollowed,
});
