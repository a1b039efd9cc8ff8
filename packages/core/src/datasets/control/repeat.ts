// A loop inside a trace: its test and its body are traced once, and repeated on real values.
import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import * as p from "../../ops/params.ts";
import { invoke } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { trace } from "../../values/trace.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import { Placeholder, type Value } from "../../values/value.ts";
import { callTraced, Graph, leavesOp, type Traced } from "../functions/traced.ts";
import { Structure } from "../structure.ts";
import { holds } from "./branches.ts";

/** A loop inside an op cannot be stopped from outside, so one that never ends must end here. */
const MAX_TURNS = 2 ** 20;

export type Body = (state: Value[]) => readonly Value[];

export function checkTurns(turn: number): void {
  checkSize(turn, "turns of a loop", MAX_TURNS);
}

const repeat = leavesOp({
  name: "loop.repeat",
  params: {
    test: p.anything as Param<Traced>,
    body: p.anything as Param<Traced>,
    initial: p.anything as Param<readonly Value[]>,
    specs: p.anything as Param<readonly TypeSpec[]>,
  },
  spec: ({ specs }) => [...specs],
  run({ test, body, initial }) {
    let state = initial;
    for (let turn = 1; holds(callTraced(test, state)[0] as Tensor, "cond"); turn++) {
      checkTurns(turn);
      state = callTraced(body, state);
    }
    return state;
  },
});

function tracedBody(specs: readonly TypeSpec[], body: Body): Traced {
  const made = trace(specs, body);
  return { graph: new Graph("loop", made, Structure.of(null)), captures: made.captures };
}

/** The values that a loop carries from one turn to the next. */
export interface Carried {
  readonly initial: readonly Value[];
  /** What a message calls each. */
  readonly names: readonly string[];
  /** The spec that each must keep; null for the one that it starts with. */
  readonly invariants?: readonly (TypeSpec | null)[];
  /** How to let a shape vary. Null if it may without being declared. */
  readonly fix: string | null;
}

function covering(before: TypeSpec, after: TypeSpec, name: string, fix: string | null): TypeSpec {
  if (after.isSubtypeOf(before)) return before;
  const common = before.mostSpecificCommonSupertype([after]);
  if (common !== null && fix === null) return common;
  throw new (common === null ? WrongTypeError : ValueError)(
    `${name} enters this loop as \`${before}\`, but is \`${after}\` after one turn.`,
    {
      code: "loop-changes-spec",
      expected: String(before),
      actual: String(after),
      fix: common === null || fix === null ? "Start it with the kind and dtype that the loop gives it." : fix,
    },
  );
}

function startingSpec({ spec }: Value, invariant: TypeSpec | null, name: string): TypeSpec {
  // This is the spec that the body's values will have, with whatever they share with it.
  if (invariant === null) return spec.symbolic(new Placeholder()).spec;
  if (invariant.isCompatibleWith(spec)) return invariant;
  throw new ValueError(`${name} starts as \`${spec}\`, which its shape invariant \`${invariant}\` does not cover.`, {
    code: "invariant-does-not-fit",
    expected: String(invariant),
    actual: String(spec),
    fix: "Keep its rank, and write `null` for each size that varies.",
  });
}

/** Traces one turn on specs that hold for every turn. `others` are further inputs of `body`, after the carried ones. */
export function traceTurn({ initial, names, invariants, fix }: Carried, body: Body, others: readonly TypeSpec[] = []) {
  let specs = initial.map((value, at) => startingSpec(value, invariants?.[at] ?? null, names[at]));
  for (;;) {
    const turn = tracedBody([...specs, ...others], body);
    const next = specs.map((spec, at) => covering(spec, turn.graph.trace.outputs[at].spec, names[at], fix));
    if (next.every((spec, at) => spec === specs[at])) return { turn, specs };
    specs = next;
  }
}

/** Repeats `body` while `test` gives one true value. Expects a trace. */
export function tracedLoop(test: Body, body: Body, carried: Carried): Value[] {
  const { turn, specs } = traceTurn(carried, body);
  return invoke(repeat, { test: tracedBody(specs, test), body: turn, initial: carried.initial, specs }) as Value[];
}
