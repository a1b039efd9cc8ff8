import { type DType, isFloat, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { Storage, TypedArray } from "../../kernels/buffers/storage.ts";
import { type Arithmetic, mapCells, stretched } from "../../kernels/math/elementwise.ts";
import type { Sources } from "../../kernels/rows/broadcast.ts";
import { itemsAt } from "../../kernels/rows/level.ts";
import { type AnySpec, type AnyTensor, build, isAnyTensor, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor, type RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { Tensor, type TensorSpec } from "../../values/tensor.ts";
import { operandsOf, requireDtype, requireSameDtype } from "../checks.ts";
import { cellsOf } from "../origins.ts";
import * as p from "../params.ts";
import { broadcast, broadcastSpec, elementwise } from "./broadcasting.ts";

/** Works cell by cell on two tensors that broadcast. The result is ragged if either is. */
export type BinaryOp = <X extends AnyTensorLike, Y extends AnyTensorLike>(x: X, y: Y) => BroadcastKind<X | Y>;
export type BroadcastKind<T> = [SameKind<T>] extends [Tensor] ? Tensor : Exclude<SameKind<T>, Tensor>;

interface BinaryDeclaration {
  readonly name: string;
  readonly python: readonly string[];
  /** Completes "Cannot … these". */
  readonly verb: string;
  /** The operator that a picture writes between two cells. */
  readonly symbol?: string;
  readonly arithmetic: Arithmetic;
  /** Every number dtype, unless given. */
  readonly dtypes?: readonly DType[];
  /** `bool` for a comparison; `float` for a division, which converts integers first. */
  readonly gives?: "bool" | "float";
  /** Refuses values of `y` that the arithmetic cannot take. */
  readonly check?: (y: AnyTensor) => void;
  readonly strings?: (x: ByteStrings, y: ByteStrings, size: number) => Storage;
}

/** The dtype of a true division: integers become the float that holds them exactly, as far as one does. */
export function quotientDtype(dtype: DType): DType {
  return isFloat(dtype) ? dtype : dtype.endsWith("8") || dtype.endsWith("16") ? "float32" : "float64";
}

/** Beside a dense tensor or another literal, most of TensorFlow's ops refuse a literal of another kind as they convert it. */
export function strictOperand(...names: string[]): Param<AnyTensor> {
  const lenient = p.operand(...names);
  return {
    convert(value, name, written) {
      const converted = lenient.convert(value, name, written);
      if (isAnyTensor(value) || names.some((other) => written[other] instanceof RaggedTensor)) return converted;
      if (converted.dtype === p.sharedDtype(names.map((other) => written[other]))) return converted;
      const given = names.filter((other) => (written[other] ?? null) !== null);
      const all = given.map((param) => ({ param, value: lenient.convert(written[param], param, written) }));
      requireSameDtype(all, WrongTypeError);
      return converted;
    },
  };
}

const UNSTRETCHED: readonly Sources[] = [null, null];

/** The operand whose shape the result has, where a glance shows that nothing but a scalar is broadcast. */
function plainModel(x: AnyTensor, y: AnyTensor): AnyTensor | null {
  if (x.spec === y.spec || y.shape.rank === 0) return x;
  return x.shape.rank === 0 ? y : null;
}

export function defineBinary({
  name,
  python,
  verb,
  symbol,
  arithmetic,
  dtypes = NUMBER_DTYPES,
  gives,
  check,
  strings,
}: BinaryDeclaration): BinaryOp {
  const Refusal: ErrorClass = gives === "float" ? WrongTypeError : InvalidArgumentError;
  const lenient = p.operand("x", "y");
  const strict = strictOperand("x", "y");
  const action = `${verb} these`;

  function compute(x: AnyTensor, y: AnyTensor, sources: readonly Sources[], size: number, to: DType): Storage {
    const dtype = gives === "float" ? to : x.dtype;
    const left = { storage: castStorage(cellsOf(x) as TypedArray, x.dtype, dtype), sources: sources[0] };
    const right = { storage: castStorage(cellsOf(y) as TypedArray, x.dtype, dtype), sources: sources[1] };
    if (dtype === "string" && strings)
      return strings(stretched(left) as ByteStrings, stretched(right) as ByteStrings, size);
    if (size > 0) check?.(y);
    return mapCells(arithmetic, left, right, size, dtype, to);
  }

  return defineOp({
    name,
    python,
    params: name === "add" ? { x: lenient, y: lenient } : { x: strict, y: strict },
    spec({ x, y }) {
      const { dtype } = x;
      let model: AnyTensor | AnySpec | null = plainModel(x, y);
      if (model === null || dtype !== y.dtype || !dtypes.includes(dtype)) {
        const operands = operandsOf({ x, y });
        requireSameDtype(operands, Refusal);
        requireDtype(operands[0], dtypes, Refusal);
        model = broadcastSpec(operands, action);
      }
      return specLike(model, { dtype: gives === "float" ? quotientDtype(dtype) : (gives ?? dtype) });
    },
    run({ x, y }, spec) {
      const model = plainModel(x, y);
      if (model instanceof Tensor)
        return new Tensor(spec as TensorSpec, compute(x, y, UNSTRETCHED, model.storage.length, spec.dtype));
      // Ragged tensors of one spec may still differ in their rows.
      if (model !== null && (x.spec !== y.spec || x.tree.levels === y.tree.levels)) {
        const { levels, storage } = model.tree;
        const result = compute(x, y, UNSTRETCHED, storage.length, spec.dtype);
        return new RaggedTensor(spec as RaggedTensorSpec, { levels, storage: result });
      }
      const { levels, sources } = broadcast(operandsOf({ x, y }), action);
      return build(spec, { levels, storage: compute(x, y, sources, itemsAt(levels, levels.length), spec.dtype) });
    },
    origin: { ...elementwise("x", "y"), symbol },
  });
}
