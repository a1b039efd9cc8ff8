// JavaScript takes every object for true, so a tensor would pass any test without a word.
import { errors, RaggedTensor, SparseTensor, Tensor, Variable } from "@rowsplit/core";

const FIX =
  "Branch on it with `tf.cond`, or read a real one with `toList()`. To ask whether there is one, write `x !== undefined` or use `??`.";

/** Passes on a value that is about to be taken for true or false. */
export function asCondition<Value>(value: Value): Value {
  const isTensor =
    value instanceof Tensor ||
    value instanceof Variable ||
    value instanceof RaggedTensor ||
    value instanceof SparseTensor;
  if (!isTensor) return value;
  const problem = `This \`${value[Symbol.toStringTag]}\` is used as a condition, but to JavaScript it is true whatever it holds.`;
  throw new errors.TypeError(problem, { code: "tensor-as-condition", fix: FIX });
}

/** An array's bound `method`, such as `filter`, that takes the results of its function as conditions. */
export function withTestedResults(method: (test: unknown) => unknown) {
  return (test: unknown, self?: unknown): unknown =>
    method(typeof test === "function" ? (...args: unknown[]) => asCondition(test.apply(self, args)) : test);
}
