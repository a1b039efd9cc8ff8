// The members of `tf.bitwise`.
import { INTEGER_DTYPES } from "../../dtypes/dtype.ts";
import { snakeCase } from "../../errors/language.ts";
import { bytesPerValue } from "../../kernels/buffers/raw-bytes.ts";
import type { Arithmetic } from "../../kernels/math/elementwise.ts";
import * as integers from "../../kernels/math/integers.ts";
import { defineComposite } from "../../values/compose.ts";
import { requireDtype } from "../checks.ts";
import { elementwise } from "./broadcasting.ts";
import { type BinaryOp, defineBinary, strictOperand } from "./define-binary.ts";
import { clipByValue } from "./select.ts";
import { defineUnary, type UnaryOp } from "./unary.ts";

function defineBitwise(name: string, arithmetic: Arithmetic, symbol: string): BinaryOp {
  const python = [snakeCase(name)];
  return defineBinary({ name, python, verb: "combine", symbol, arithmetic, dtypes: INTEGER_DTYPES });
}

function defineShift(name: string, arithmetic: Arithmetic, symbol: string): BinaryOp {
  const shift = defineBinary({
    name: `${name}.inRange`,
    python: [],
    verb: "combine",
    arithmetic,
    dtypes: INTEGER_DTYPES,
  });
  const operand = strictOperand("x", "y");
  return defineComposite({
    name,
    params: { x: operand, y: operand },
    origin: { ...elementwise("x", "y"), symbol },
    run({ x, y }) {
      requireDtype({ param: "y", value: y }, INTEGER_DTYPES);
      return shift(x, clipByValue(y, 0, 8 * bytesPerValue(y.dtype) - 1));
    },
  });
}

/**
 * The bits that both integers have, cell by cell, after broadcasting.
 * @example tf.bitwise.bitwiseAnd([6, 5], 3) // [2, 1]
 */
export const bitwiseAnd: BinaryOp = defineBitwise("bitwise.bitwiseAnd", integers.and, "&");
/** The bits that either integer has, cell by cell, after broadcasting. */
export const bitwiseOr: BinaryOp = defineBitwise("bitwise.bitwiseOr", integers.or, "|");
/** The bits that exactly one of the integers has, cell by cell, after broadcasting. */
export const bitwiseXor: BinaryOp = defineBitwise("bitwise.bitwiseXor", integers.xor, "^");
/** Flips every bit of each integer. */
export const invert: UnaryOp = defineUnary("bitwise.invert", ["bitwise.invert"], integers.invert, INTEGER_DTYPES);
/** Moves the bits of `x` up by `y`, which is first clipped to the width of the dtype. */
export const leftShift: BinaryOp = defineShift("bitwise.leftShift", integers.leftShift, "<<");
/** Moves the bits of `x` down by `y`, keeping the sign. */
export const rightShift: BinaryOp = defineShift("bitwise.rightShift", integers.rightShift, ">>");
