import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, RowsplitError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, kindOf, listText, quote, quoteUpTo } from "../../errors/words.ts";
import { currentAdapter } from "../../nest/adapter.ts";
import type { NestRules } from "../../nest/rules.ts";
import { type Declaration, fresh } from "../../values/define.ts";
import { asUser, isTracing } from "../../values/dispatch.ts";
import type { Op, Param, Params } from "../../values/op.ts";
import { callback } from "../../values/params.ts";
import { inFrame } from "../../values/random-state.ts";
import { Tensor, TensorSpec } from "../../values/tensor.ts";
import { type Trace, trace } from "../../values/trace.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { collectingDraws } from "../findings/capture/draws.ts";
import type { Draw } from "../findings/facts.ts";
import { elementRules, type Nest, type Structure, toNest, toValue } from "../structure.ts";

/** What a traced function does. It is a class, so that a walk over an op's arguments takes it as one leaf. */
export class Graph {
  readonly name: string;
  readonly trace: Trace;
  readonly result: Structure;
  readonly draws: readonly Draw[];

  constructor(name: string, traced: Trace, result: Structure, draws: readonly Draw[] = []) {
    this.name = name;
    this.trace = traced;
    this.result = result;
    this.draws = draws;
  }
}

/** A traced function as an op's argument. Replaying that op replaces the captures with real values. */
export interface Traced {
  readonly graph: Graph;
  readonly captures: readonly Value[];
}

export function callTraced({ graph, captures }: Traced, inputs: readonly Value[]): Value[] {
  return graph.trace.run(inputs, captures);
}

/** An op that only a trace calls. It gives a flat list of leaves, which the user's own call then packs. */
export function leavesOp<P extends Params>(
  declaration: Pick<Declaration<P, Record<never, Param>, TypeSpec[]>, "name" | "params" | "spec" | "run">,
): Op {
  return { ...declaration, options: {}, stateful: true, keepsTracedSpec: true, origin: fresh } as unknown as Op;
}

/** A function of another language states the least and the most arguments that it takes. */
type UserFunction = ((...args: unknown[]) => unknown) & { readonly arity?: readonly [number, number] };

/** `length` stops counting at a rest parameter or a default value, and only the source tells that there is one. */
function takesMore(func: UserFunction): boolean {
  return /^[^(=]*\([^)]*(\.\.\.|=)/.test(Function.prototype.toString.call(func));
}

const isBytes = (value: unknown): boolean => value instanceof Tensor && value.dtype === "string";

function elementText(element: unknown): string {
  const keys = currentAdapter().open(element)?.keys;
  if (keys) return `one dict, with the keys ${listText(keys.map((key) => quote(String(key))))}`;
  return element instanceof Tensor ? `one ${element.dtype} tensor` : "one value";
}

/** JavaScript would drop the extra arguments without a word, and a `(pair) => …` would get half of its pair. */
function checkArity(func: UserFunction, name: string, args: readonly unknown[], spread: boolean): void {
  const given = args.length;
  const { arity } = func;
  const taken = arity ? Math.min(Math.max(given, arity[0]), arity[1]) : func.length;
  if (taken === given || (!arity && taken < given && (!spread || taken === 0 || takesMore(func)))) return;
  const source = spread
    ? `each element is a tuple of ${given}, whose items are passed one by one`
    : `it is given ${given === 1 ? elementText(args[0]) : given}`;
  throw new WrongTypeError(`\`${name}\` takes ${count(taken, "parameter")}, but ${source}.`, {
    code: "function-arity",
    path: [name],
    expected: given,
    actual: taken,
    fix: spread
      ? "Give it one parameter for each item of the tuple."
      : `${given === 1 && isBytes(args[0]) ? "If that is a serialized record, parse it in a `map` first. " : ""}Give it ${count(given, "parameter")}. Only an element that is a plain tuple is spread over several: a dict or a named tuple arrives whole. Supply any other argument from a function around it.`,
  });
}

interface Signature {
  /** One for each parameter. */
  readonly inputs: readonly Structure[];
  /** Whether the only input, if it is a plain tuple, is spread over the parameters. */
  readonly spread?: boolean;
  readonly rules?: NestRules;
  /** The dtype that a literal result takes if it can. */
  readonly hint?: DType;
}

/** Calls a user's function once, on symbolic values. `name` is the parameter that it was passed as. */
export function traceFunction(
  value: unknown,
  name: string,
  { inputs, spread = false, rules = elementRules(), hint }: Signature,
): Traced {
  const func = callback.convert(value, name, {});
  const adapter = currentAdapter();
  let result: Nest | undefined;
  const draws: Draw[] = [];
  const traced = trace(
    inputs.flatMap(({ specs }) => specs),
    (symbols) => {
      const packed = inputs.map((input) => input.pack(symbols.splice(0, input.specs.length)));
      const spreads = spread && inputs[0].isSpread;
      const args = spreads ? (adapter.open(packed[0])?.children ?? []) : packed;
      checkArity(func, name, args, spreads);
      const returned = collectingDraws(draws, () => asUser(() => func(...args)));
      const branch = rules.open(returned) === null ? adapter.open(returned) : null;
      // As in TensorFlow, a list that a function returns is several values, and not one tensor.
      result = toNest(branch === null ? returned : adapter.tuple(branch.children), name, rules, (leaf) =>
        toValue(leaf, name, hint),
      );
      return result.leaves;
    },
  );
  if (traced.captures.length > 0 && !isTracing()) {
    throw new WrongTypeError(
      `\`${name}\` uses a symbolic value from a loop, a branch or another function, whose trace has ended.`,
      {
        code: "symbolic-value-escaped",
        path: [name],
        fix: "Return that value from where it is made. To collect values in a traced loop, write to a `tf.TensorArray`.",
      },
    );
  }
  return { graph: new Graph(func.name, traced, (result as Nest).structure, draws), captures: traced.captures };
}

/** What a function returned, in a few words. */
export function resultText({ isLeaf, specs }: Structure): string {
  if (isLeaf) return `\`${specs[0]}\``;
  return specs.length === 0 ? "nothing" : `a nest of ${count(specs.length, "value")}`;
}

/** Refuses a function that does not return one scalar of `dtype`, as far as its trace shows. */
export function returningScalar(traced: Traced, name: string, dtype: DType, fix: string, Refusal = ValueError): Traced {
  const { result } = traced.graph;
  const [spec] = result.specs;
  if (result.isLeaf && spec instanceof TensorSpec && spec.dtype === dtype && spec.shape.isCompatibleWith([]))
    return traced;
  const [expected, actual] = [`one ${dtype} scalar`, resultText(result)];
  throw new Refusal(`\`${name}\` must return ${expected}, but it returns ${actual}.`, {
    code: "function-result",
    path: [name],
    expected,
    actual,
    fix,
  });
}

const LONGEST_CAUSE = 300;

/** Runs a user's code for one element. Its own errors become refusals, so that they can be placed and ignored. */
export function runUserCode<T>(label: string, body: () => T): T {
  try {
    return inFrame(null, body);
  } catch (error) {
    if (error instanceof RowsplitError || !(error instanceof Error)) throw error;
    const refusal = new InvalidArgumentError(
      `${label} threw ${kindOf(error)}: ${quoteUpTo(LONGEST_CAUSE, String(error))}.`,
      {
        code: "user-code-threw",
        fix: "Mend that function, or skip such elements with `ignoreErrors`.",
      },
    );
    throw Object.assign(refusal, { cause: error });
  }
}
