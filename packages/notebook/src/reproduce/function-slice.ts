// The part of a traced function that leads to some of its calls, as a function of its own.
import {
  isPlainObject,
  type Structure,
  type TracedCall,
  type Value,
  valuesIn,
  writtenArgs,
} from "@rowsplit/core/internal";
import { callText, indexText } from "./calls.ts";
import { Literals, NotWritable } from "./literals.ts";

export interface Slice {
  /** The symbolic values that it starts from. */
  readonly inputs: readonly Value[];
  readonly calls: readonly TracedCall[];
}

export const symbolsIn = (tree: unknown): Value[] => [
  ...new Set(valuesIn(tree).filter(({ placeholder }) => placeholder !== null)),
];

function textOf(call: TracedCall, literals: Literals): string {
  if (call.op.name === "Tensor.get") return indexText(call.args, literals);
  const written = writtenArgs(call);
  if (written === undefined) throw new NotWritable();
  return callText(call.op, written, literals);
}

/** The way from a call's result to each of its outputs: `["ids"]`, `[0]`. */
function routesOf({ spec, outputs }: TracedCall, { syntax }: Literals): string[] {
  function within(node: unknown, route: string): string[] {
    if (Array.isArray(node)) return node.flatMap((item, at) => within(item, `${route}[${at}]`));
    if (!isPlainObject(node)) return [route];
    return Object.entries(node).flatMap(([key, item]) => within(item, `${route}[${syntax.string(key)}]`));
  }
  const routes = within(spec, "");
  if (routes.length < outputs.length) throw new NotWritable();
  return routes;
}

/** Whether a notebook without the user's files and resources can make this call, and gets the same result. */
function isRepeatable(call: TracedCall): boolean {
  const literals = new Literals("python");
  for (const symbol of symbolsIn(call.args)) literals.names.set(symbol, "");
  try {
    textOf(call, literals);
    routesOf(call, literals);
  } catch (error) {
    if (error instanceof NotWritable) return false;
    throw error;
  }
  return !call.op.stateful && call.seeds === null;
}

/** The calls that compute `wanted`. What the others computed, such as the bytes of a file, becomes an input. */
export function sliceFor(wanted: readonly Value[], calls: readonly TracedCall[]): Slice {
  const [needed, kept] = [new Set(wanted), [] as TracedCall[]];
  for (const call of calls.toReversed()) {
    if (!call.outputs.some((output) => needed.has(output)) || !isRepeatable(call)) continue;
    for (const output of call.outputs) needed.delete(output);
    for (const symbol of symbolsIn(call.args)) needed.add(symbol);
    kept.unshift(call);
  }
  return { inputs: [...needed], calls: kept };
}

/** Names each input as a function reaches it, when it is given elements of this structure. Gives its parameters. */
function bind(inputs: readonly Value[], { paths, isSpread }: Structure, { names, syntax }: Literals): string[] {
  const routes = paths.map((path) => {
    const steps = path.map((step) => `[${typeof step === "string" ? syntax.string(step) : step}]`);
    return isSpread ? [`part${path[0]}`, ...steps.slice(1)] : ["element", ...steps];
  });
  for (const [at, input] of inputs.entries()) names.set(input, routes[at].join(""));
  return [...new Set(routes.map(([param]) => param))];
}

/** A definition of `name`. It returns `result`, or else what its last call gives. */
export function functionText(
  name: string,
  { inputs, calls }: Slice,
  structure: Structure,
  literals: Literals,
  result?: Value,
): string {
  const { syntax, names } = literals;
  const params = bind(inputs, structure, literals).join(", ");
  const lines = calls.map((call, step) => {
    const [variable, text, routes] = [`step${step + 1}`, textOf(call, literals), routesOf(call, literals)];
    for (const [at, output] of call.outputs.entries()) names.set(output, variable + routes[at]);
    return syntax.assign(variable, text);
  });
  const returned = result ? literals.argument(result) : calls.at(-1)?.outputs.length ? `step${calls.length}` : "0";
  return syntax.define(name, params, lines, returned);
}
