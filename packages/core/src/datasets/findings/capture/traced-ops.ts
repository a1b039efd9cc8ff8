// A function that core has traced, as findings read it.
import { type DType, isFloat, isInteger } from "../../../dtypes/dtype.ts";
import { resourceContentsOf } from "../../../values/contents.ts";
import type { TracedCall } from "../../../values/dispatch.ts";
import type { Args } from "../../../values/op.ts";
import { Tensor } from "../../../values/tensor.ts";
import { Value } from "../../../values/value.ts";
import { mapLeaves, valuesIn } from "../../../values/walk.ts";
import { Graph } from "../../functions/traced.ts";
import type { FunctionFacts, OpFacts, Role } from "../facts.ts";
import { numbersIn, SHOWN, storedIn, valueText } from "../shared/values.ts";

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^data\./, "moves"],
  [/[sS]tateless/, "stateless"],
  [/^image\.random|^random\.shuffle$/, "augments"],
  [/^random\.Generator\.(uniform|normal|truncated|makeSeeds)/, "draws"],
  [/(^|\.)(parse|decode)[A-Z]|^strings\.toNumber$/, "parses"],
  [/resize|Resizing|CenterCrop|rgbToGrayscale|^clipByValue$/i, "blends"],
  [/[hH]ash(Bucket|ing)|ingerprint|^bitwise|^bitcast$/, "hashes"],
  [/^(equal|notEqual|less|lessEqual|greater|greaterEqual)$/, "compares"],
  [/^oneHot$/, "oneHot"],
];

/** The value of an argument that is one number, and the same for every element. */
export function numberIn(argument: unknown): number | undefined {
  if (typeof argument === "number") return argument;
  const isConstant = argument instanceof Tensor && argument.placeholder === null;
  return isConstant && argument.storage.length === 1 ? numbersIn(argument)[0] : undefined;
}

const dtypeOf = (value: unknown): DType | undefined => (value as { dtype?: DType } | undefined)?.dtype;

/** What is known of a call besides its inputs. `operand` names the argument that it works on, if not the first. */
type Traits = Omit<OpFacts, "name" | "inputs" | "dtype"> & { readonly operand?: string };

function convertsImage({ image, dtype, saturate }: Args): Traits {
  const [from, to] = [dtypeOf(image) as DType, dtype as DType];
  if (from === "uint8" && isFloat(to)) return { role: "scales", factor: 1 / 255 };
  if (isFloat(from) && to === "uint8" && !saturate) return { role: "casts", factor: 255.5 };
  return { role: isFloat(from) && isFloat(to) ? "moves" : "computes" };
}

function looksUp({ self }: Args, result: Value): Traits {
  const config = (self as { config?: Args }).config;
  const [keys, values] = Object.values(resourceContentsOf(self)?.columns ?? {});
  // A table of weights or flags has a default that is meant to be used.
  const givesIds = config
    ? !config.invert
    : isInteger(dtypeOf(result) as DType) && new Set(numbersIn(values).subarray(0, 3)).size > 1;
  if (!givesIds || keys === undefined) return { role: "computes" };
  const length = Math.min(SHOWN + 1, storedIn(keys)?.storage.length ?? 0);
  return { role: "looksUp", vocabulary: Array.from({ length }, (_, at) => valueText(keys, at)) };
}

function scales(factor: number | undefined, operand: string): Traits {
  return factor !== undefined && Number.isFinite(factor) ? { role: "scales", factor, operand } : { role: "computes" };
}

function traitsOf({ op, args, outputs }: TracedCall): Traits {
  const { name } = op;
  if (name === "cast") return { role: dtypeOf(outputs[0]) === "bool" ? "compares" : "casts" };
  if (name === "image.convertImageDtype") return convertsImage(args);
  if (name === "divide" || name === "realdiv") return scales(1 / (numberIn(args.y) ?? NaN), "x");
  if (name === "multiply")
    return numberIn(args.y) === undefined ? scales(numberIn(args.x), "y") : scales(numberIn(args.y), "x");
  if (name === "keras.layers.Rescaling.call")
    return scales(numberIn((args.self as { config: Args }).config.scale), "inputs");
  if (name === "RaggedTensor.toTensor")
    return { role: "pads", value: args.defaultValue === null ? 0 : numberIn(args.defaultValue) };
  if (/^lookup\.Static\w+\.lookup$|(Lookup|Vectorization)\.call$/.test(name)) return looksUp(args, outputs[0]);
  if (/^keras\.layers\.Random/.test(name)) return { role: args.training ? "augments" : "moves" };
  const seed = "seed" in op.options ? numberIn(args.seed) : undefined;
  const listed = ROLES.find(([pattern]) => pattern.test(name))?.[1];
  if (listed) return { role: listed, seed, operand: listed === "stateless" ? "seed" : undefined };
  if (op.stateful && "seed" in op.options) return { role: "draws", seed };
  return { role: op.origin.kind === "moved" ? "moves" : "computes" };
}

/** `StringLookup` for the call of such a layer, `toTensor` for a method, and otherwise the path under `tf`. */
function nameOf({ op: { name, params } }: TracedCall): string {
  if (name.endsWith(".call")) return name.split(".").at(-2) as string;
  return "self" in params ? (name.split(".").at(-1) as string) : `tf.${name}`;
}

export interface TracedOps extends FunctionFacts {
  /** The call behind each op that is one, with the name of the argument that it works on. */
  readonly calls: ReadonlyMap<number, { readonly call: TracedCall; readonly operand: string | undefined }>;
}

const described = new WeakMap<Graph, TracedOps>();

export function opsOfGraph(outermost: Graph): TracedOps {
  const known = described.get(outermost);
  if (known) return known;
  const ops: OpFacts[] = [];
  const calls = new Map<number, { call: TracedCall; operand: string | undefined }>();
  const makers = new Map<Value, number>();
  const add = (op: OpFacts): number => ops.push(op) - 1;
  const positionOf = (value: Value): number =>
    makers.get(value) ??
    add({ name: "constant", role: "constant", inputs: [], dtype: dtypeOf(value), value: numberIn(value) });

  /** The parameters of an inner function are made from `given`, in a way that is not followed. */
  function visit({ trace }: Graph, given: readonly number[] | null): number[] {
    for (const [leaf, value] of trace.inputs.entries()) {
      const facts = given
        ? { role: "computes" as const, inputs: given }
        : { role: "argument" as const, inputs: [], leaf };
      makers.set(value, add({ name: "argument", dtype: dtypeOf(value), ...facts }));
    }
    for (const call of trace.calls) {
      const { operand = Object.keys(call.args).find((key) => call.args[key] instanceof Value), ...traits } =
        traitsOf(call);
      const inputs = [...new Set([...valuesIn(call.args[operand ?? ""]), ...valuesIn(call.args)])].map(positionOf);
      const inner: Graph[] = [];
      mapLeaves(call.args, (leaf) => leaf instanceof Graph && inner.push(leaf));
      const results = inner.flatMap((graph) => visit(graph, inputs));
      const at = add({
        name: nameOf(call),
        inputs: [...inputs, ...results],
        dtype: dtypeOf(call.outputs[0]),
        ...traits,
      });
      calls.set(at, { call, operand });
      for (const output of call.outputs) makers.set(output, at);
    }
    return trace.outputs.map(positionOf);
  }
  const outputs = visit(outermost, null);
  const facts = { ops, outputs, calls, draws: outermost.draws };
  described.set(outermost, facts);
  return facts;
}
