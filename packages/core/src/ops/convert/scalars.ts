// Which dtype the scalars of nested lists have, and whether they fit another.
import { type DType, isComplex, isFloat, isInteger, isNumber } from "../../dtypes/dtype.ts";
import { TypedNumber } from "../../dtypes/typed-number.ts";
import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { indexed } from "../../errors/language.ts";
import { kindOf, pathText } from "../../errors/words.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import { backingOf } from "../../values/backed-lists.ts";
import { isTracing, literalsAreTyped } from "../../values/dispatch.ts";
import { isPlainObject } from "../../values/options.ts";
import { isTuple } from "../../values/tuple.ts";
import { type Lists, listEvidence } from "./lists.ts";

/** From narrow to wide: a list of numbers gets the widest dtype that one of them needs. */
const WIDTHS: readonly DType[] = ["int32", "int64", "uint64", "float32"];
const VECTOR_DTYPES: Readonly<Record<string, DType>> = {
  Int8Array: "int8",
  Int16Array: "int16",
  Int32Array: "int32",
  BigInt64Array: "int64",
  Uint16Array: "uint16",
  Uint32Array: "uint32",
  BigUint64Array: "uint64",
  Float32Array: "float32",
  Float64Array: "float64",
};

/** The dtype that one value has by itself, or null if no tensor can hold it. */
function dtypeOfScalar(value: unknown): DType | null {
  if (typeof value === "number") {
    if ((value | 0) === value) return "int32";
    return Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? "int64" : "float32";
  }
  if (typeof value === "string" || value instanceof Uint8Array) return "string";
  if (typeof value === "boolean") return "bool";
  if (value instanceof TypedNumber) return value.dtype;
  if (typeof value !== "bigint") return null;
  return BigInt.asIntN(64, value) === value ? "int64" : BigInt.asUintN(64, value) === value ? "uint64" : null;
}

/** Whether a literal that would infer `inferred` may become `dtype`. */
export function fits(inferred: DType | null, dtype: DType): boolean {
  if (inferred === null || inferred === dtype) return true;
  if (isComplex(dtype)) return isNumber(inferred) || isComplex(inferred);
  if (isComplex(inferred)) return false;
  return isNumber(dtype) && inferred !== "string" && (isFloat(dtype) || !isFloat(inferred));
}

/** The wider of two dtypes that literals inferred. */
export function wider(a: DType, b: DType): DType {
  // In TensorFlow, a float after an integer counts as a plain one, whatever dtype it has in numpy.
  if (isInteger(a) && isFloat(b) && literalsAreTyped()) return "float32";
  return WIDTHS.includes(a) && WIDTHS.indexOf(b) > WIDTHS.indexOf(a) ? b : a;
}

function where(lists: Lists, position: number): { at: number[]; text: string } {
  const at = indexOfItem(lists.levels, lists.levels.length, position);
  if (lists.name !== undefined) return { at, text: `\`${lists.name}${pathText(at)}\`` };
  return { at, text: at.length === 0 ? "The value" : `The value at \`${pathText(at)}\`` };
}

function scalarFix(value: unknown, { name }: Lists): string {
  if (typeof value === "function") return "Call it, and pass what it returns.";
  if (typeof value === "bigint") return "The widest integers are int64 and uint64.";
  if (isPlainObject(value) || value instanceof Map) {
    return "A dict is no tensor, and nor is a list of dicts. Use one dict of lists, with a list for each key, or `tf.data.Dataset.fromGenerator`.";
  }
  if (value === null && isTracing()) {
    return `While tracing, a static shape has \`null\` for each size that varies. Read such a size with ${indexed("tf.shape(x)", 0)}, or write -1 in \`tf.reshape\`.`;
  }
  if (name !== undefined) return "Give a value there.";
  if (typeof value === "object" && value !== null) {
    return "A tensor holds numbers, booleans or strings, in lists. Convert it to those first. Group tensors in a tuple or a dict, or in an `ExtensionType`.";
  }
  return "A tensor holds numbers, booleans or strings. To leave a value out, use a shorter row in `tf.ragged.constant`.";
}

function notAScalar(lists: Lists, position: number, value: unknown): ValueError {
  const { at, text } = where(lists, position);
  const fix = scalarFix(value, lists);
  return new ValueError(
    `${text} is ${kindOf(value)}, which no tensor can hold.`,
    { code: "not-a-tensor-value", path: at, actual: kindOf(value), fix },
    listEvidence(lists.source, at),
  );
}

function mixedKinds(lists: Lists, position: number, value: unknown, dtype: DType): ValueError {
  const { at, text } = where(lists, position);
  const expected = isNumber(dtype) ? "numbers" : `${dtype === "bool" ? "boolean" : dtype}s`;
  return new ValueError(
    `${text} is ${kindOf(value)}, but the values before it are ${expected}.`,
    {
      code: "mixed-dtypes",
      path: at,
      expected,
      actual: kindOf(value),
      fix: lists.rows.some(isTuple)
        ? "A list of tuples becomes one tensor, which has one dtype. Use a tuple of lists, with a list for each column."
        : "A tensor has one dtype. Keep different kinds of values in separate tensors.",
    },
    listEvidence(lists.source, at, where(lists, 0).at),
  );
}

/** TensorFlow keeps the dtype of an array of integers, but in a list it goes by their values, as for plain ones. */
function dtypeInList(value: unknown): DType | null {
  if (!(value instanceof TypedNumber && isInteger(value.dtype)) && !(typeof value === "bigint" && literalsAreTyped()))
    return dtypeOfScalar(value);
  const plain = value.valueOf() as number | bigint;
  return dtypeOfScalar(Number.isSafeInteger(Number(plain)) ? Number(plain) : plain);
}

/** The dtype that the scalars have together, or null when there are none. */
export function inferDtype(lists: Lists): DType | null {
  if (lists.numbers !== null) return lists.numbers;
  const dtypeOf = Array.isArray(lists.source) && !backingOf(lists.source) ? dtypeInList : dtypeOfScalar;
  let dtype: DType | null = null;
  let position = 0;
  for (const row of lists.rows) {
    const declared = VECTOR_DTYPES[row.constructor.name];
    if (declared !== undefined && (dtype ?? declared) === declared) {
      dtype = declared;
      position += row.length;
      continue;
    }
    for (let at = 0; at < row.length; at++, position++) {
      const own = dtypeOf(row[at]);
      if (own === null) throw notAScalar(lists, position, row[at]);
      if (own === dtype) continue;
      // As in TensorFlow, a boolean may follow numbers, but not the other way round.
      if (dtype !== null && !((isNumber(dtype) || isComplex(dtype)) && own !== "string"))
        throw mixedKinds(lists, position, row[at], dtype);
      dtype = dtype === null ? own : wider(dtype, own);
      if (!fits(own, dtype)) dtype = own;
    }
  }
  return dtype;
}

/** A literal becomes uint64 only when that is asked for, or when it says so itself, as a typed array does. */
export function refuseBeyondInt64(lists: Lists): void {
  if (!lists.rows.some((row) => Array.isArray(row) && row.some((value) => typeof value === "bigint"))) return;
  if (lists.rows.some((row) => row[0] instanceof TypedNumber && row[0].dtype === "uint64")) return;
  throw new ValueError("An integer here is too large for int64, the widest dtype that is inferred.", {
    code: "not-a-tensor-value",
    fix: 'Ask for the dtype `"uint64"`.',
  });
}

/** A finite number too large for the float32 that was inferred for it. `stored` holds the values as float32s. */
export function refuseOverflow(lists: Lists, stored: Float32Array): void {
  if (!stored.includes(Number.POSITIVE_INFINITY) && !stored.includes(Number.NEGATIVE_INFINITY)) return;
  const values = lists.rows.flatMap((row) => Array.from(row, Number));
  const position = values.findIndex((value, at) => Number.isFinite(value) && !Number.isFinite(stored[at]));
  if (position === -1) return;
  const { at, text } = where(lists, position);
  throw new ValueError(
    `${text} is ${values[position]}, which is too large for float32.`,
    { code: "not-a-tensor-value", path: at, fix: 'Ask for the dtype `"float64"`.' },
    listEvidence(lists.source, at),
  );
}

/** Refuses scalars that would lose their meaning as `dtype`. Like TensorFlow, it lets an integer wrap around. */
export function checkFits(lists: Lists, dtype: DType): void {
  let position = 0;
  for (const row of lists.rows) {
    for (let offset = 0; offset < row.length; offset++, position++) {
      const own = dtypeOfScalar(row[offset]);
      if (fits(own, dtype)) continue;
      const { at, text } = where(lists, position);
      const advice = own === "float32" && isNumber(dtype) ? "Use a whole number, or a float dtype." : undefined;
      throw new WrongTypeError(
        `${text} is ${kindOf(row[offset])}, which cannot be ${dtype}.`,
        {
          code: "wrong-literal-dtype",
          path: at,
          expected: dtype,
          actual: own as DType,
          fix: advice ?? `Give ${dtype} values here.`,
        },
        listEvidence(lists.source, at),
      );
    }
  }
}
