import { FLOAT_DTYPES, NUMBER_DTYPES, SIGNED_DTYPES } from "../../dtypes/dtype.ts";
import * as arithmetic from "../../kernels/math/arithmetic.ts";
import { comparePairs, joinPairs } from "../../kernels/strings/pairs.ts";
import { type BinaryOp, defineBinary } from "./define-binary.ts";
import { noNegative, noZero } from "./integer-checks.ts";

/**
 * `x + y`, cell by cell, after broadcasting. Strings are joined.
 * @example tf.add(tf.ragged.constant([[1, 2], [3]]), [[10], [20]]) // [[11, 12], [23]]
 */
export const add: BinaryOp = defineBinary({
  name: "add",
  python: ["add", "math.add"],
  verb: "add",
  symbol: "+",
  arithmetic: arithmetic.add,
  dtypes: [...NUMBER_DTYPES, "string"],
  strings: joinPairs,
});
/** `x - y`, cell by cell, after broadcasting. */
export const subtract: BinaryOp = defineBinary({
  name: "subtract",
  python: ["subtract", "math.subtract"],
  verb: "subtract",
  symbol: "−",
  arithmetic: arithmetic.subtract,
});
/** `x * y`, cell by cell, after broadcasting. */
export const multiply: BinaryOp = defineBinary({
  name: "multiply",
  python: ["multiply", "math.multiply"],
  verb: "multiply",
  symbol: "×",
  arithmetic: arithmetic.multiply,
});
/** `x / y`, cell by cell, after broadcasting. Integers give floats: int32 and int64 give float64. */
export const divide: BinaryOp = defineBinary({
  name: "divide",
  python: ["divide", "math.divide", "truediv", "math.truediv"],
  verb: "divide",
  symbol: "÷",
  arithmetic: arithmetic.divide,
  gives: "float",
});
/** `x / y`, but 0 where `y` is 0. */
export const divideNoNan: BinaryOp = defineBinary({
  name: "divideNoNan",
  python: ["math.divide_no_nan"],
  verb: "divide",
  symbol: "÷",
  arithmetic: arithmetic.divideNoNan,
  gives: "float",
});
/** `x / y` rounded down, as Python's `//`. */
export const floordiv: BinaryOp = defineBinary({
  name: "floordiv",
  python: ["math.floordiv"],
  verb: "divide",
  symbol: "//",
  arithmetic: arithmetic.floordiv,
  check: noZero,
});
/** The remainder of `floordiv`, which has the sign of `y`, as Python's `%`. */
export const floormod: BinaryOp = defineBinary({
  name: "floormod",
  python: ["math.floormod", "math.mod"],
  verb: "divide",
  symbol: "mod",
  arithmetic: arithmetic.floormod,
  check: noZero,
});
/** `x` to the power of `y`, cell by cell, after broadcasting. */
export const pow: BinaryOp = defineBinary({
  name: "pow",
  python: ["pow", "math.pow"],
  verb: "combine",
  symbol: "**",
  arithmetic: arithmetic.pow,
  dtypes: SIGNED_DTYPES,
  check: noNegative,
});
/** The larger of `x` and `y`, cell by cell, after broadcasting. */
export const maximum: BinaryOp = defineBinary({
  name: "maximum",
  python: ["maximum", "math.maximum"],
  verb: "compare",
  arithmetic: arithmetic.maximum,
});
/** The smaller of `x` and `y`, cell by cell, after broadcasting. */
export const minimum: BinaryOp = defineBinary({
  name: "minimum",
  python: ["minimum", "math.minimum"],
  verb: "compare",
  arithmetic: arithmetic.minimum,
});
/** `(x - y) ** 2`, cell by cell, after broadcasting. */
export const squaredDifference: BinaryOp = defineBinary({
  name: "squaredDifference",
  python: ["math.squared_difference"],
  verb: "subtract",
  arithmetic: arithmetic.squaredDifference,
  dtypes: ["int32", "int64", ...FLOAT_DTYPES],
});

const comparison = { verb: "compare", gives: "bool" } as const;
const equality = { ...comparison, dtypes: ["bool", ...NUMBER_DTYPES, "string"] } as const;
const logic = { verb: "combine", dtypes: ["bool"] } as const;

/** Whether `x` equals `y`, cell by cell, after broadcasting. */
export const equal: BinaryOp = defineBinary({
  ...equality,
  name: "equal",
  python: ["equal", "math.equal"],
  symbol: "==",
  arithmetic: arithmetic.equal,
  strings: (x, y, size) => comparePairs(x, y, size, 1),
});
/** Whether `x` differs from `y`, cell by cell, after broadcasting. */
export const notEqual: BinaryOp = defineBinary({
  ...equality,
  name: "notEqual",
  python: ["not_equal", "math.not_equal"],
  symbol: "≠",
  arithmetic: arithmetic.notEqual,
  strings: (x, y, size) => comparePairs(x, y, size, 0),
});
/** `x < y`, cell by cell, after broadcasting. */
export const less: BinaryOp = defineBinary({
  ...comparison,
  name: "less",
  python: ["less", "math.less"],
  symbol: "<",
  arithmetic: arithmetic.less,
});
/** `x <= y`, cell by cell, after broadcasting. */
export const lessEqual: BinaryOp = defineBinary({
  ...comparison,
  name: "lessEqual",
  python: ["less_equal", "math.less_equal"],
  symbol: "≤",
  arithmetic: arithmetic.lessEqual,
});
/** `x > y`, cell by cell, after broadcasting. */
export const greater: BinaryOp = defineBinary({
  ...comparison,
  name: "greater",
  python: ["greater", "math.greater"],
  symbol: ">",
  arithmetic: arithmetic.greater,
});
/** `x >= y`, cell by cell, after broadcasting. */
export const greaterEqual: BinaryOp = defineBinary({
  ...comparison,
  name: "greaterEqual",
  python: ["greater_equal", "math.greater_equal"],
  symbol: "≥",
  arithmetic: arithmetic.greaterEqual,
});
/** Whether both are true, cell by cell, after broadcasting. */
export const logicalAnd: BinaryOp = defineBinary({
  ...logic,
  name: "logicalAnd",
  python: ["logical_and", "math.logical_and"],
  symbol: "and",
  arithmetic: arithmetic.logicalAnd,
});
/** Whether either is true, cell by cell, after broadcasting. */
export const logicalOr: BinaryOp = defineBinary({
  ...logic,
  name: "logicalOr",
  python: ["logical_or", "math.logical_or"],
  symbol: "or",
  arithmetic: arithmetic.logicalOr,
});
/** Whether exactly one is true, cell by cell, after broadcasting. */
export const logicalXor: BinaryOp = defineBinary({
  ...logic,
  name: "logicalXor",
  python: ["math.logical_xor"],
  symbol: "xor",
  arithmetic: arithmetic.logicalXor,
});
