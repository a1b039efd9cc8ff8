import { ValueError } from "../errors/errors.ts";
import { collectingCalls, invoke, type TracedCall, unrecorded } from "./dispatch.ts";
import type { TypeSpec } from "./type-spec.ts";
import { Placeholder, type Value } from "./value.ts";
import { mapValues, valuesIn } from "./walk.ts";

/** A function as the list of ops that it called. */
export interface Trace {
  /** The symbolic results, whose specs hold for every input. */
  readonly outputs: readonly Value[];
  readonly calls: readonly TracedCall[];
  /** Runs the same ops on other inputs, without calling the function again. */
  replay(inputs: readonly Value[]): Value[];
}

function checkInputs(specs: readonly TypeSpec[], inputs: readonly Value[]): void {
  const at = specs.findIndex((spec, position) => !spec.isCompatibleWith(inputs[position]));
  if (at === -1) return;
  const [expected, actual] = [String(specs[at]), String(inputs[at]?.spec)];
  throw new ValueError(`Input ${at} was traced as \`${expected}\`, but it is now \`${actual}\`.`, {
    code: "input-does-not-fit-trace",
    path: [at],
    expected,
    actual,
    fix: "Trace with a spec that covers both, with `null` for each size that varies.",
  });
}

/** Calls `body` once, on symbolic values of the given specs. */
export function trace(specs: readonly TypeSpec[], body: (inputs: Value[]) => readonly Value[]): Trace {
  const symbols = specs.map((spec) => spec.symbolic(new Placeholder()));
  const calls: TracedCall[] = [];
  const outputs = collectingCalls(calls, () => body([...symbols]));

  function replay(inputs: readonly Value[]): Value[] {
    checkInputs(specs, inputs);
    const bound = new Map(symbols.map((symbol, at) => [symbol, inputs[at]]));
    const resolve = (value: Value): Value => bound.get(value) ?? value;
    for (const call of calls) {
      const results = valuesIn(unrecorded(() => invoke(call.op, mapValues(call.args, resolve))));
      for (const [at, symbol] of call.outputs.entries()) bound.set(symbol, results[at]);
    }
    return outputs.map(resolve);
  }
  return { outputs, calls, replay };
}
