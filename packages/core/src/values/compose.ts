// Ops that are written as other ops.
import { type ErrorClass, RowsplitError } from "../errors/errors.ts";
import { chained } from "./chained-origins.ts";
import {
  type ArgsOf,
  type Callable,
  type Declaration,
  declare,
  functionOf,
  type NoParams,
  unfollowed,
} from "./define.ts";
import { type Call, failedCallOf, raisingCallOf } from "./dispatch.ts";
import type { Args, OriginRule, Params } from "./op.ts";
import { Value } from "./value.ts";

export interface CompositeDeclaration<P extends Params, O extends Params>
  extends Pick<
    Declaration<P, O, null>,
    "name" | "python" | "pythonParams" | "params" | "options" | "unsupportedOptions"
  > {
  /**
   * Calls other ops, and never reads a tensor's cells itself. A trace runs it on symbolic values, where a size may be
   * null, and each replay runs it again on real ones, so a check that skips what is unknown is still made in the end.
   */
  readonly run: (args: NoInfer<ArgsOf<P> & ArgsOf<O>>) => unknown;
  /** Whether it draws random numbers or uses a resource. */
  readonly stateful?: boolean;
  /** Replaces the chain of its parts' origins, such as by `moved` for an op that only moves values. */
  readonly origin?: OriginRule<NoInfer<ArgsOf<P> & ArgsOf<O>>>;
}

/** The same refusal, about the arguments that the user gave and not those of the part that made it. */
function restated(error: RowsplitError, part: Call, name: string, args: Args): RowsplitError {
  const own = new Map<unknown, string>();
  for (const [param, value] of Object.entries(part.args)) {
    const same = Object.keys(args).find((other) => args[other] === value);
    if (same !== undefined && (value instanceof Value || same === param)) own.set(param, same);
  }
  const { marks = [], evidence } = error.exhibits;
  const named = Array.from(error.problem.matchAll(/`(\w+)`/g), ([, word]) => word).filter((word) => word in part.args);
  const isOwn = [...named, ...marks.map(({ param }) => param)].every((param) => own.has(param));
  const Refusal = error.constructor as ErrorClass;
  const { path, ...facts } = error.diagnosis;
  if (!isOwn) return new Refusal(`Inside \`tf.${name}\`, \`${part.op.name}\` failed. ${error.problem}`, facts);
  const renamed = (text: string): string => text.replace(/(?<=`)\w+(?=`)/g, (word) => own.get(word) ?? word);
  return new Refusal(
    renamed(error.problem),
    {
      ...facts,
      ...(path && { path: path.map((step, at) => (at === 0 && own.get(step)) || step) }),
      ...(facts.fix && { fix: renamed(facts.fix) }),
    },
    { marks: marks.map((mark) => ({ ...mark, param: own.get(mark.param) as string })), evidence },
  );
}

/** A composed op's declaration, for `defineMethod` or `defineStatic`. */
export function composite<P extends Params, O extends Params = NoParams>(
  declaration: CompositeDeclaration<P, O>,
): Declaration<P, O, null> {
  const body = declaration.run as (args: Args) => unknown;
  function run(args: Args): unknown {
    try {
      return body(args);
    } catch (error) {
      // An error that is already blamed on a call arose in the user's own function or pipeline.
      const part = error instanceof RowsplitError && failedCallOf(error) === null ? raisingCallOf(error) : null;
      throw part === null ? error : restated(error as RowsplitError, part, declaration.name, args);
    }
  }
  // Chaining runs the op again, which a draw or a resource would answer in another way.
  const origin = declaration.origin ?? (declaration.stateful ? unfollowed : chained(body));
  return { ...declaration, spec: null, composed: true, run, origin } as Declaration<P, O, null>;
}

/** Declares an op that is one step made of other ops, which give it its spec and its origins. */
export function defineComposite<P extends Params, O extends Params = NoParams>(
  declaration: CompositeDeclaration<P, O>,
): Callable {
  return functionOf(declare(composite(declaration)));
}
