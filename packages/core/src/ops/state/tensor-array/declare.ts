import { WrongTypeError } from "../../../errors/errors.ts";
import { type ArgsOf, defineMethod, unfollowed } from "../../../values/define.ts";
import { invoke, isTracing } from "../../../values/dispatch.ts";
import type { Args, Op, Param, Params } from "../../../values/op.ts";
import type { Tensor } from "../../../values/tensor.ts";
import type { TypeSpec } from "../../../values/type-spec.ts";
import type { Value } from "../../../values/value.ts";
import * as p from "../../params.ts";
import { Store, TensorArray } from "./tensor-array.ts";

/** A position or a size. TensorFlow's graphs take only int32 for one. */
export function int32InTrace(param: Param<Tensor>): Param<Tensor> {
  return {
    convert(value, name, written) {
      const tensor = param.convert(value, name, written);
      if (tensor.dtype === "int32" || !isTracing()) return tensor;
      throw new WrongTypeError(
        `In a traced function a \`TensorArray\` counts in int32, but \`${name}\` is ${tensor.dtype}.`,
        {
          code: "wrong-dtype",
          path: [name],
          expected: "int32",
          actual: tensor.dtype,
          fix: 'Convert it with `tf.cast(x, "int32")`.',
        },
        { marks: [{ param: name }] },
      );
    },
  };
}

type WithSelf<P extends Params> = ArgsOf<P> & { readonly self: TensorArray };

interface Method<P extends Params, S extends TypeSpec> {
  readonly name: string;
  readonly params: P;
  /** Runs once: as an eager call is made, or as the call is traced. */
  readonly spec: (args: WithSelf<P>) => S;
  /** An `eager` call is one on an array that was made outside any trace, and is used outside one. */
  readonly run: (args: WithSelf<P>, spec: S, eager: boolean) => Value;
  /** A result that a trace knows at once. */
  readonly known?: (args: WithSelf<P>) => Value | null;
}

export function defineArrayMethod<P extends Params, S extends TypeSpec>({
  name,
  params,
  spec,
  run,
  known,
}: Method<P, S>) {
  const declaration = {
    name: `TensorArray.${name}`,
    params: { self: p.checked("a `TensorArray`", (value) => value instanceof TensorArray), ...params } as Params,
    origin: unfollowed,
  };
  const traced = {
    ...declaration,
    options: {},
    stateful: true,
    keepsTracedSpec: true,
    spec,
    run: (args: WithSelf<P>, result: S) => run(args, result, false),
  } as unknown as Op;
  defineMethod([TensorArray], {
    ...declaration,
    python: [`TensorArray.${name}`],
    spec: null,
    run(given: Args) {
      const args = given as WithSelf<P>;
      if (isTracing()) return known?.(args) ?? invoke(traced, args);
      return run(args, spec(args), args.self.contents instanceof Store);
    },
  });
}
