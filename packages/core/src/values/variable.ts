import type { DType } from "../dtypes/dtype.ts";
import { opNamed } from "./define.ts";
import { dispatch } from "./dispatch.ts";
import type { TensorLike } from "./literal.ts";
import { Readable } from "./readable.ts";
import { type Tensor, toPrimitive } from "./tensor.ts";
import type { ShapeLike, TensorShape } from "./tensor-shape.ts";

export interface VariableOptions {
  readonly dtype?: DType;
  /** The shapes that it may take, with `null` for a size that varies. That of `initialValue` unless given. */
  readonly shape?: ShapeLike;
  readonly name?: string;
  /** Only kept, since nothing is trained here. */
  readonly trainable?: boolean;
}

/** What the op that makes a variable has settled. */
export class VariableStart {
  readonly value: Tensor;
  readonly facts: Pick<Variable, "shape" | "name" | "trainable">;

  constructor(value: Tensor, facts: VariableStart["facts"]) {
    this.value = value;
    this.facts = facts;
  }
}

let made = 0;

/** How many variables there have been, by which a trace tells that its function made one. */
export function variablesMade(): number {
  return made;
}

/**
 * A tensor that can be replaced. It stands wherever a tensor does, for the value that it has at that moment, even in a
 * traced function.
 * @example
 * const seen = new tf.Variable(0);
 * [...tf.data.Dataset.range(3).map(() => seen.assignAdd(1))] // 1, 2, 3
 */
export class Variable extends Readable<Tensor> {
  readonly dtype!: DType;
  readonly shape!: TensorShape;
  readonly name!: string;
  readonly trainable!: boolean;

  constructor(initialValue: TensorLike | (() => TensorLike), options?: VariableOptions);
  /** @internal */
  constructor(start: VariableStart);
  constructor(...args: unknown[]) {
    const [start] = args;
    super((start as VariableStart | undefined)?.value as Tensor);
    // biome-ignore lint/correctness/noConstructorReturn: the op checks the arguments, and makes the call a step.
    if (!(start instanceof VariableStart)) return dispatch(opNamed("Variable"), args) as Variable;
    Object.freeze(Object.assign(this, start.facts, { dtype: start.value.dtype }));
    made++;
  }

  /** @internal */
  read(): Tensor {
    return dispatch(opNamed("Variable.readValue"), [this]) as Tensor;
  }

  /** The present values as nested arrays, or the one value of a scalar. */
  toList(): ReturnType<Tensor["toList"]> {
    return this.read().toList();
  }

  override toString(): string {
    return String(this.state).replace("Tensor", "Variable");
  }

  /** @internal */
  [Symbol.toPrimitive](hint: string): string {
    return toPrimitive(this, hint);
  }

  get [Symbol.toStringTag](): string {
    return "Variable";
  }
}
