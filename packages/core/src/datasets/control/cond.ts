import { InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { inLanguage } from "../../errors/language.ts";
import { series } from "../../errors/words.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { currentAdapter } from "../../nest/adapter.ts";
import type { Mapped } from "../../nest/types.ts";
import { requireDtype } from "../../ops/checks.ts";
import * as p from "../../ops/params.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { isTracing } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { Readable } from "../../values/readable.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";
import { branch, checkSingle, holds, Selector } from "./branches.ts";

type Chosen<T> = T extends Value ? T : T | Mapped<T, Tensor>;
type Branch = () => unknown;

function requireTensor(value: unknown, name: string): void {
  if (value instanceof Tensor || value instanceof Readable) return;
  const plain = inLanguage({ typescript: "JavaScript", python: "Python" });
  throw p.wrongKind(name, "a tensor", value, `Test a value that is known at once with ${plain}'s own \`if\`.`);
}

const predicate: Param<Tensor> = {
  convert(value, name, written) {
    if (isTracing() && typeof value === "boolean") requireTensor(value, name);
    const pred = p.dense.convert(value, name, written);
    if (isTracing()) requireDtype({ param: name, value: pred }, ["bool"]);
    checkSingle(pred, name);
    return pred;
  },
};

const EITHER = new Selector(([pred]) => (holds(pred) ? 0 : 1));

/**
 * Gives the result of `trueFn` if `pred` holds, and otherwise that of `falseFn`. In a traced function, where `if` cannot
 * see the data, both are traced, and the result's spec keeps what they agree on.
 * @example ds.map((x) => tf.cond(tf.greater(x, 0), () => x, () => tf.negative(x)))
 */
export const cond: <T>(pred: Tensor | boolean, trueFn: () => T, falseFn: () => T) => Chosen<T> = defineOp({
  name: "cond",
  params: { pred: predicate, trueFn: p.callback, falseFn: p.callback },
  spec: null,
  run: ({ pred, trueFn, falseFn }) => branch(EITHER, [pred], Object.entries({ trueFn, falseFn })),
  // The steps of the branch show where its values came from.
  origin: unfollowed,
});

function pairsOf(value: unknown, name: string, example: string): (readonly [unknown, Branch])[] {
  return p
    .listOf(p.anything)
    .convert(value, name, {})
    .map((pair) => {
      if (!Array.isArray(pair) || pair.length !== 2)
        throw p.wrongKind(name, "a list of pairs", pair, `Pair ${example} with each function.`);
      return [pair[0], p.callback.convert(pair[1], name, {})];
    });
}

function noBranches(name: string): ValueError {
  return new ValueError(`\`${name}\` is empty.`, { code: "no-values", path: [name], fix: "Give at least one branch." });
}

const withDefault = (functions: Branch[], name: string, fallback: Branch | null): (readonly [string, Branch])[] => [
  ...functions.map((func, at) => [`${name}[${at}]`, func] as const),
  ...(fallback === null ? [] : [["default", fallback] as const]),
];

function firstThatHolds(exclusive: boolean, hasDefault: boolean): Selector {
  return new Selector((tests) => {
    const holding = [...tests.keys()].filter((at) => holds(tests[at]));
    // As in TensorFlow, the last branch stands in for a missing default, and so may hold beside another.
    if (exclusive && holding.filter((at) => hasDefault || at < tests.length - 1).length > 1) {
      throw new InvalidArgumentError(
        `\`exclusive\` lets one condition hold, but conditions ${series(holding.map(String))} do.`,
        {
          code: "several-cases-hold",
          fix: "Leave `exclusive` out to take the first that holds.",
        },
      );
    }
    if (holding.length > 0 || hasDefault) return holding[0] ?? tests.length;
    throw new InvalidArgumentError("None of the conditions of `tf.case` holds.", {
      code: "no-case-holds",
      fix: "Give a `default`.",
    });
  });
}

/**
 * Gives the result of the first function whose condition holds, or else that of `default`. With `exclusive`, only one
 * may hold. Outside a trace and unless `strict`, a result that is a list of one value is that value.
 * @example ds.map((x) => tf.case([[tf.less(x, 0), () => tf.negative(x)]], { default: () => x }))
 */
const firstCase: <T>(
  predFnPairs: readonly (readonly [Tensor, () => T])[],
  options?: { readonly default?: () => T; readonly exclusive?: boolean; readonly strict?: boolean },
) => Chosen<T> = defineOp({
  name: "case",
  params: { predFnPairs: p.anything },
  options: { default: p.optional(p.callback), exclusive: p.flag, strict: p.flag },
  spec: null,
  run({ predFnPairs, default: fallback, exclusive, strict }) {
    const pairs = pairsOf(predFnPairs, "predFnPairs", "a condition");
    if (pairs.length === 0) throw noBranches("predFnPairs");
    const tests = pairs.map(([pred]) => {
      requireTensor(pred, "pred");
      const test = predicate.convert(pred, "pred", {});
      requireDtype({ param: "pred", value: test }, ["bool"], WrongTypeError);
      return test;
    });
    const functions = withDefault(
      pairs.map(([, func]) => func),
      "predFnPairs",
      fallback,
    );
    const result = branch(firstThatHolds(exclusive, fallback !== null), tests, functions);
    return !strict && !isTracing() && Array.isArray(result) && result.length === 1 ? result[0] : result;
  },
  origin: unfollowed,
});

export { firstCase as case };

/** A list of functions, of pairs of an index and a function, or a dict of functions by index. */
function inIndexOrder(value: unknown, name: string): Branch[] {
  const opened = currentAdapter().open(value);
  const items = opened?.children ?? p.listOf(p.anything).convert(value, name, {});
  if (items.length === 0) throw noBranches(name);
  const pairs = pairsOf(
    items.map((item, at) => (Array.isArray(item) ? item : [opened?.keys?.[at] ?? at, item])),
    name,
    "an index",
  ).sort(([a], [b]) => Number(a) - Number(b));
  if (pairs.every(([index], at) => Number(index) === at)) return pairs.map(([, func]) => func);
  throw new ValueError(
    `The indices of \`${name}\` must count from 0 without a gap, but they are ${series(pairs.map(([index]) => String(index)))}.`,
    {
      code: "branch-indices",
      path: [name],
      fix: "Give a function for each index. Any other index takes `default`.",
    },
  );
}

/**
 * Gives the result of the function at `branchIndex`. Any other index takes `default`, or else the last function.
 * @example tf.switchCase(tf.constant(1), [() => tf.constant("a"), () => tf.constant("b")]) // "b"
 */
export const switchCase: <T>(
  branchIndex: Tensor,
  branchFns: readonly (() => T)[] | readonly (readonly [number, () => T])[] | Readonly<Record<number, () => T>>,
  options?: { readonly default?: () => T },
) => Chosen<T> = defineOp({
  name: "switchCase",
  params: { branchIndex: p.anything, branchFns: { convert: inIndexOrder } },
  options: { default: p.optional(p.callback) },
  spec: null,
  run({ branchIndex, branchFns, default: fallback }) {
    requireTensor(branchIndex, "branchIndex");
    const index = p.dense.convert(branchIndex, "branchIndex", {});
    requireDtype({ param: "branchIndex", value: index }, isTracing() ? ["int32"] : ["int32", "int64"], WrongTypeError);
    const functions = withDefault(branchFns, "branchFns", fallback);
    const selector = new Selector(([given]) => {
      checkSingle(given, "branchIndex");
      const [at] = numbersOf(given.storage);
      return at >= 0 && at < functions.length ? at : functions.length - 1;
    });
    return branch(selector, [index], functions);
  },
  origin: unfollowed,
});
