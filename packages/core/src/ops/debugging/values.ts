// Assertions about values. They are stateful, so a trace keeps each one and checks it for every element.
import { type DType, FLOAT_DTYPES, FRACTION_BITS, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import { zerosLike } from "../create/fill.ts";
import * as binary from "../math/binary.ts";
import { broadcastSpec } from "../math/broadcasting.ts";
import { abs, finite } from "../math/unary.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { COMPARE, message, requireAll, shown } from "./report.ts";

export interface AssertOptions {
  /** Starts the error's message. */
  message?: TensorLike;
  /** How many of the cells at fault the error lists: 3 unless given, and all for -1. */
  summarize?: number;
}
type Comparison = (x: AnyTensorLike, y: AnyTensorLike, options?: AssertOptions) => void;
type SignCheck = (x: AnyTensorLike, options?: AssertOptions) => void;

const options = { message, summarize: p.optional(p.int) };

function checkPair(x: AnyTensor, y: AnyTensor, dtypes: readonly DType[]): null {
  const operands = operandsOf({ x, y });
  requireSameDtype(operands);
  requireDtype(operands[0], dtypes);
  broadcastSpec(operands, COMPARE);
  return null;
}

const side = p.unaided(p.operand("x", "y"));

function defineComparison(name: string, symbol: string, compare: typeof binary.equal, python?: string[]): Comparison {
  const dtypes = symbol === "==" || symbol === "!=" ? (["bool", ...NUMBER_DTYPES, "string"] as const) : NUMBER_DTYPES;
  return defineOp({
    name: `debugging.${name}`,
    python,
    pythonParams: symbol === "!=" ? "x y summarize message name" : undefined,
    params: { x: side, y: side },
    options,
    stateful: true,
    spec: ({ x, y }) => checkPair(x, y, dtypes),
    run: ({ x, y, ...rest }) => requireAll(compare(x, y), operandsOf({ x, y }), `\`x ${symbol} y\``, rest),
    origin: fresh,
  });
}

function defineSignCheck(name: string, symbol: string, compare: typeof binary.equal): SignCheck {
  return defineOp({
    name: `debugging.${name}`,
    params: { x: p.tensor },
    options,
    stateful: true,
    spec: ({ x }) => checkPair(x, x, NUMBER_DTYPES),
    run: ({ x, ...rest }) => requireAll(compare(x, zerosLike(x)), operandsOf({ x }), `\`x ${symbol} 0\``, rest),
    origin: fresh,
  });
}

const alsoAtTop = (name: string): string[] => [`debugging.${name}`, name];

/**
 * Fails unless `x` equals `y` in every cell, after broadcasting.
 * @example tf.debugging.assertEqual([1, 1], 1)
 */
export const assertEqual: Comparison = defineComparison("assertEqual", "==", binary.equal, alsoAtTop("assert_equal"));
/** Fails unless `x` differs from `y` in every cell, after broadcasting. */
export const assertNoneEqual: Comparison = defineComparison("assertNoneEqual", "!=", binary.notEqual);
/** Fails unless `x < y` in every cell, after broadcasting. */
export const assertLess: Comparison = defineComparison("assertLess", "<", binary.less, alsoAtTop("assert_less"));
/** Fails unless `x <= y` in every cell, after broadcasting. */
export const assertLessEqual: Comparison = defineComparison("assertLessEqual", "<=", binary.lessEqual);
/** Fails unless `x > y` in every cell, after broadcasting. */
export const assertGreater: Comparison = defineComparison(
  "assertGreater",
  ">",
  binary.greater,
  alsoAtTop("assert_greater"),
);
/** Fails unless `x >= y` in every cell, after broadcasting. */
export const assertGreaterEqual: Comparison = defineComparison("assertGreaterEqual", ">=", binary.greaterEqual);
/** Fails unless every cell is above 0. */
export const assertPositive: SignCheck = defineSignCheck("assertPositive", ">", binary.greater);
/** Fails unless every cell is below 0. */
export const assertNegative: SignCheck = defineSignCheck("assertNegative", "<", binary.less);
/** Fails unless every cell is 0 or above. */
export const assertNonNegative: SignCheck = defineSignCheck("assertNonNegative", ">=", binary.greaterEqual);
/** Fails unless every cell is 0 or below. */
export const assertNonPositive: SignCheck = defineSignCheck("assertNonPositive", "<=", binary.lessEqual);

/**
 * Fails unless `abs(x - y) < atol + rtol * abs(y)` in every cell. Both default to ten steps of the dtype at 1.
 * @example tf.debugging.assertNear([0.5, 1.5], [0.501, 1.5], { atol: 0.01 })
 */
export const assertNear: (
  x: AnyTensorLike,
  y: AnyTensorLike,
  options?: AssertOptions & { rtol?: TensorLike; atol?: TensorLike },
) => void = defineOp({
  name: "debugging.assertNear",
  params: { x: p.floats, y: p.floatsLike("x") },
  options: { rtol: p.optional(p.floatsLike("x")), atol: p.optional(p.floatsLike("x")), ...options },
  stateful: true,
  spec: ({ x, y }) => checkPair(x, y, FLOAT_DTYPES),
  run({ x, y, rtol, atol, ...rest }) {
    const usual = 10 * 2 ** -FRACTION_BITS[x.dtype];
    const tolerance = binary.add(binary.multiply(abs(y), rtol ?? usual), atol ?? usual);
    requireAll(binary.less(abs(binary.subtract(x, y)), tolerance), operandsOf({ x, y }), "`x` to be near `y`", rest);
  },
  origin: fresh,
});

function defineFiniteCheck(name: string, param: string): Callable {
  return defineOp({
    name: `debugging.${name}`,
    params: { [param]: p.denseFloats, message: p.dense },
    stateful: true,
    spec({ [param]: value }) {
      requireDtype({ param, value }, FLOAT_DTYPES);
      return value.spec;
    },
    run({ [param]: value, message }) {
      requireAll(finite(value), [{ param, value }], "no NaN and no infinity", { message });
      return value;
    },
    origin: { kind: "moved", prepare: () => (cell) => [{ param, cell }] },
  });
}

/**
 * The same tensor, once it is certain to hold no NaN and no infinity.
 * @example tf.debugging.checkNumerics([0.5], "weights")
 */
export const checkNumerics: (tensor: TensorLike, message: string) => Tensor = defineFiniteCheck(
  "checkNumerics",
  "tensor",
);
/** The same tensor, once it is certain to hold no NaN and no infinity. */
export const assertAllFinite: (x: TensorLike, message: string) => Tensor = defineFiniteCheck("assertAllFinite", "x");

/**
 * Fails, showing `data`, unless `condition` is true.
 * @example tf.debugging.Assert(tf.less(1, 2), ["out of order"])
 */
export const Assert: (condition: TensorLike, data: readonly AnyTensorLike[], options?: { summarize?: number }) => void =
  defineOp({
    name: "debugging.Assert",
    python: alsoAtTop("Assert"),
    params: { condition: p.dense, data: p.listOf(p.tensor) },
    options: { summarize: options.summarize },
    stateful: true,
    spec({ condition }) {
      // Only outside a trace does TensorFlow take a vector of one value.
      if (condition.placeholder !== null) requireRank(condition, "condition", 0, 0, InvalidArgumentError);
      return null;
    },
    run({ condition, data }) {
      const flags = binary.notEqual(condition, zerosLike(condition)).storage as Uint8Array;
      if (flags.length !== 1) requireRank(condition, "condition", 0, 0, InvalidArgumentError);
      if (flags[0] === 1) return;
      throw new InvalidArgumentError(
        `An assertion failed${data.length === 0 ? "." : `: ${data.map(shown).join(" ")}`}`,
        { code: "assertion-failed", path: ["condition"] },
        { marks: [{ param: "condition" }] },
      );
    },
    origin: fresh,
  });
