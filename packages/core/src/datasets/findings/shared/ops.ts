// Walks over the ops of one function.
import type { FunctionFacts, OpFacts } from "../facts.ts";

/** The op that `at` has its values from, going back through the first input of each op that `passes`. */
export function originOf({ ops }: FunctionFacts, at: number, passes: (op: OpFacts) => boolean): number {
  let origin = at;
  while (ops[origin]?.inputs.length > 0 && passes(ops[origin])) origin = ops[origin].inputs[0];
  return origin;
}

/** The ops that `ends` are made from, and themselves. The walk does not go behind an op that `stops`. */
export function opsBehind(
  { ops }: FunctionFacts,
  ends: readonly number[],
  stops: (op: OpFacts) => boolean = () => false,
): Set<number> {
  const reached = new Set(ends.filter((end) => end in ops));
  for (const at of reached) if (!stops(ops[at])) for (const input of ops[at].inputs) reached.add(input);
  return reached;
}

/** Whether more than one op, or an op and the function's result, use what `at` gives. */
export function isShared({ ops, outputs }: FunctionFacts, at: number): boolean {
  return ops.filter(({ inputs }) => inputs.includes(at)).length + Number(outputs.includes(at)) > 1;
}

export const drawsNumbers = ({ role }: OpFacts): boolean => role === "draws" || role === "stateless";
export const moves = ({ role }: OpFacts): boolean => role === "moves";
