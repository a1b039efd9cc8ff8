import { AttributeError } from "../errors/errors.ts";
import { kindOf } from "../errors/words.ts";
import * as tf from "../index.ts";
import { wrongKind } from "../values/params.ts";

type Callable = (...args: never[]) => unknown;
type Result = tf.Tensor | tf.RaggedTensor | tf.SparseTensor;

/** The functions of `Space` that return tensors, under their paths. */
type Functions<Space, Prefix extends string> = {
  [Name in keyof Space & string as Space[Name] extends (...args: never[]) => Result | readonly Result[]
    ? `${Prefix}${Name}`
    : never]: Space[Name];
};

type WithSelf<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Returned
    ? (self: tf.RaggedTensor, ...args: Args) => Returned
    : never;
};

/** What a pool can run, by its path under `tf`. A method takes its tensor first. */
export type PoolOps = Functions<typeof tf, ""> &
  Functions<typeof tf.ragged, "ragged."> &
  Functions<typeof tf.sparse, "sparse."> &
  Functions<typeof tf.strings, "strings."> &
  Functions<typeof tf.RaggedTensor, "RaggedTensor."> &
  WithSelf<Functions<tf.RaggedTensor, "RaggedTensor.">>;

const SPACES: Readonly<Record<string, object>> = {
  "": tf,
  "ragged.": tf.ragged,
  "sparse.": tf.sparse,
  "strings.": tf.strings,
  "RaggedTensor.": tf.RaggedTensor,
};

function functionIn(space: object | undefined, name: string): Callable | null {
  const member: unknown = space && Object.getOwnPropertyDescriptor(space, name) && Reflect.get(space, name);
  return typeof member === "function" && /^[a-z]/.test(name) ? (member as Callable) : null;
}

export function runOp(path: string, args: unknown[]): unknown {
  const [, prefix = "", name] = /^(.*\.)?(.*)$/s.exec(String(path)) as string[];
  const op = functionIn(SPACES[prefix], name);
  if (op !== null) return Reflect.apply(op, undefined, args);
  const method: unknown =
    prefix === "RaggedTensor." && Object.getOwnPropertyDescriptor(tf.RaggedTensor.prototype, name)?.value;
  if (typeof method !== "function") {
    throw new AttributeError(`A pool has no op named by ${kindOf(path)}.`, {
      code: "unknown-op",
      fix: 'Give its path under `tf`, such as "reduceSum", "ragged.range" or "RaggedTensor.toTensor".',
    });
  }
  const [self, ...rest] = args;
  if (!(self instanceof tf.RaggedTensor))
    throw wrongKind("self", "a `RaggedTensor`", self, "Put the tensor first in the arguments.");
  return Reflect.apply(method, self, rest);
}

/** The arguments of any overload. `Parameters` would see only the last. */
export type ArgumentsOf<Op> = Op extends {
  (...args: infer First): unknown;
  (...args: infer Second): unknown;
  (...args: infer Third): unknown;
}
  ? First | Second | Third
  : never;
