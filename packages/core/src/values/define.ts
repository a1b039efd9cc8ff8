import { dispatch } from "./dispatch.ts";
import type { Args, Op, OriginRule, Param, Params } from "./op.ts";

export type ArgsOf<P extends Params> = { readonly [Name in keyof P]: P[Name] extends Param<infer T> ? T : never };

export type NoParams = Record<never, Param>;

/** An op as it is written down: `Op`, with its rules typed from its parameters. */
export interface Declaration<P extends Params, O extends Params, S>
  extends Omit<Op<NoInfer<ArgsOf<P> & ArgsOf<O>>, S>, "params" | "options" | "getter" | "composed"> {
  readonly params: P;
  readonly options?: O;
}

/** Fits whichever signature the declaring file gives the op for its users. */
export type Callable = (...args: unknown[]) => never;

const registry = new Map<string, Op>();

/** Every declared op. */
export function allOps(): Op[] {
  return [...registry.values()];
}

/** For the few calls that would otherwise need an import from above: ops are all declared before any runs. */
export function opNamed(name: string): Op {
  return registry.get(name) as Op;
}

export function declare<P extends Params, S, O extends Params = NoParams>(
  declaration: Declaration<P, O, S>,
  getter = false,
): Op {
  const op = { options: {}, ...declaration, getter } as unknown as Op;
  if (registry.has(op.name)) throw new Error(`The op ${op.name} is declared twice.`);
  registry.set(op.name, op);
  return op;
}

const lastName = (op: Op): string => op.name.slice(op.name.lastIndexOf(".") + 1);

function named<F>(op: Op, callable: F): F {
  return Object.defineProperty(callable, "name", { value: lastName(op) });
}

/** Declares an op and returns its public function. */
export function defineOp<P extends Params, S, O extends Params = NoParams>(
  declaration: Declaration<P, O, S>,
): Callable {
  return functionOf(declare(declaration));
}

export function functionOf(op: Op): Callable {
  return named(op, (...args) => dispatch(op, args) as never);
}

/** Declares an op as a static function of a class. Its file types it by merging into the class's namespace. */
export function defineStatic<P extends Params, S, O extends Params = NoParams>(
  owner: object,
  declaration: Declaration<P, O, S>,
): void {
  const value = defineOp(declaration);
  Object.defineProperty(owner, value.name, { value });
}

/** Declares an op as a method, whose first parameter is `self`. Its file types it by merging into the class. */
export function defineMethod<P extends Params, S, O extends Params = NoParams>(
  owners: readonly { prototype: object }[],
  declaration: Declaration<P, O, S>,
): void {
  const op = declare(declaration);
  const value = named(op, function (this: unknown, ...args: unknown[]): unknown {
    return dispatch(op, [this, ...args]);
  });
  for (const { prototype } of owners) Object.defineProperty(prototype, lastName(op), { value });
}

/** Declares an op as a property, whose only parameter is `self`. */
export function defineGetter<P extends Params, S>(
  owner: { prototype: object },
  declaration: Declaration<P, NoParams, S>,
): void {
  const op = declare(declaration, true);
  Object.defineProperty(owner.prototype, lastName(op), {
    get(this: unknown): unknown {
      return dispatch(op, [this]);
    },
  });
}

/** The origin rule of an op whose result comes from shapes or literals, and from no input cell. */
export const fresh: OriginRule<Args> = { kind: "fresh", prepare: () => () => [] };

/** The origin rule of an op that cannot tell which input cells made its result. */
export const unfollowed: OriginRule<Args> = { kind: "unfollowed", prepare: () => () => [] };
