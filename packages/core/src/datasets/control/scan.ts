// Functions that go through the rows of tensors.
import { batchSpec, stackValues } from "../../encoders/batching.ts";
import { type Inputs, readInputs, sharedLength } from "../../encoders/map-fn/inputs.ts";
import { InvalidArgumentError, OutOfRangeError, ValueError } from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { refill } from "../../nest/outline.ts";
import type { Mapped } from "../../nest/types.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import * as p from "../../ops/params.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { asUser, invoke, isTracing, unrecorded } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import { Placeholder, type Value } from "../../values/value.ts";
import { callTraced, leavesOp, type Traced } from "../functions/traced.ts";
import type { Nest } from "../structure.ts";
import { traceTurn } from "./repeat.ts";
import { loopNest, nextState } from "./while-loop.ts";

interface Walk {
  readonly elems: readonly Tensor[];
  readonly paths: Inputs["paths"];
  /** Null to start from the first row. */
  readonly initial: readonly Value[] | null;
  readonly reverse: boolean;
  /** Whether the result is the stack of every state, and not only the last. */
  readonly stacks: boolean;
}

type Step = (values: Value[]) => readonly Value[];

function requireLike(first: Value, state: Value): void {
  if (first.spec.isCompatibleWith(state)) return;
  const [expected, actual] = [String(first.spec), String(state.spec)];
  throw new (first.spec.mostSpecificCommonSupertype([state.spec]) ? ValueError : InvalidArgumentError)(
    `The states of \`tf.scan\` are stacked, but it starts with \`${expected}\` and \`fn\` returned \`${actual}\`.`,
    { code: "loop-changes-spec", expected, actual, fix: "Give `initializer` the dtype and shape that `fn` returns." },
  );
}

function walk(
  { elems, paths, initial, reverse, stacks }: Walk,
  step: Step,
  Refusal = InvalidArgumentError,
): readonly Value[] {
  const length = sharedLength(
    elems.map(({ dims }, at) => ({ path: paths[at], length: dims[0] })),
    Refusal,
  ) as number;
  const row = (turn: number): Tensor[] => elems.map((each) => each.get(reverse ? length - 1 - turn : turn));
  if (initial === null && length === 0) {
    throw new Refusal("`elems` has no first row to start from.", {
      code: "no-values",
      path: ["elems"],
      fix: "Give an `initializer`.",
    });
  }
  const first = initial ?? row(0);
  const states: (readonly Value[])[] = initial === null ? [first] : [];
  let state = first;
  for (let turn = states.length; turn < length; turn++) {
    state = step([...state, ...row(turn)]);
    if (!stacks) continue;
    for (const [at, value] of state.entries()) requireLike(first[at], value);
    states.push(state);
  }
  if (reverse) states.reverse();
  return stacks
    ? first.map(({ spec }, at) =>
        stackValues(
          spec,
          states.map((each) => each[at]),
        ),
      )
    : state;
}

const tracedWalk = leavesOp({
  name: "scan.rows",
  params: {
    plan: p.anything as Param<Walk>,
    turn: p.anything as Param<Traced>,
    specs: p.anything as Param<TypeSpec[]>,
  },
  spec: ({ specs }) => specs,
  run: ({ plan, turn }) => walk(plan, (values) => callTraced(turn, values)),
});

interface Accumulation {
  readonly fn: (...args: unknown[]) => unknown;
  readonly elems: unknown;
  readonly initializer: unknown;
}

function accumulate(
  { fn, elems, initializer }: Accumulation,
  reverse: boolean,
  stacks: boolean,
  inferShape = true,
): unknown {
  const { outline, paths, values, rowSpecs, length } = readInputs(elems);
  const tensors = values.map((value) => toDense(value, "elems"));
  const start: Nest = loopNest(initializer ?? refill(outline, tensors), "initializer");
  const plan = { elems: tensors, paths, initial: initializer === null ? null : start.leaves, reverse, stacks };
  const size = start.leaves.length;
  const step: Step = (given) => {
    // An eager fold starts from a literal as it is, which then takes the dtype of what it meets.
    const state =
      !stacks && given[0] === start.leaves[0] && initializer !== null
        ? initializer
        : start.structure.pack(given.slice(0, size));
    const returned = asUser(() => fn(state, refill(outline, given.slice(size))));
    return unrecorded(() => nextState(start.structure, returned, ["the first state", "what `fn` returned"]));
  };
  if (!isTracing()) return start.structure.pack(walk(plan, step, OutOfRangeError));

  const carried = {
    initial: start.leaves,
    names: start.structure.paths.map((path) => `The state${path.length === 0 ? "" : ` at ${pathText(path)}`}`),
    fix: "Keep its shape, or use `tf.whileLoop` with `shapeInvariants`.",
  };
  const firstRows = rowSpecs.map((spec) => spec.symbolic(new Placeholder()));
  const { turn, specs } = traceTurn({ ...carried, initial: plan.initial ?? firstRows }, step, rowSpecs);
  const stacked = (spec: TypeSpec): TypeSpec =>
    inferShape ? batchSpec(spec, length) : denseSpec(null, (spec as Tensor["spec"]).dtype);
  return start.structure.pack(
    invoke(tracedWalk, { plan, turn, specs: stacks ? specs.map(stacked) : specs }) as Value[],
  );
}

type Tensors<T> = T extends Value ? T : Mapped<T, Tensor>;

export type Fold<Options = unknown> = <Elems, State = Elems>(
  fn: (state: Tensors<State>, row: Tensors<Elems>) => unknown,
  elems: Elems,
  options?: { readonly initializer?: State; readonly parallelIterations?: number } & Options,
) => Tensors<State>;

const params = { fn: p.callback, elems: p.anything };
const options = { initializer: p.optional(p.anything), parallelIterations: p.withDefault(p.int, 10) };
const ORDER = "fn elems initializer parallel_iterations back_prop=True swap_memory=False";

/**
 * Carries a state through the rows of `elems`, and stacks the state after each. Without an `initializer`, the first row
 * is the first state.
 * @example tf.scan((sum, x) => tf.add(sum, x), tf.constant([1, 2, 3])) // [1, 3, 6]
 */
export const scan: Fold<{ readonly reverse?: boolean; readonly inferShape?: boolean }> = defineOp({
  name: "scan",
  pythonParams: `${ORDER} infer_shape reverse name`,
  params,
  options: { ...options, inferShape: p.withDefault(p.bool, true), reverse: p.flag },
  spec: null,
  run: (args) => accumulate(args, args.reverse, true, args.inferShape),
  origin: unfollowed,
});

function defineFold(name: string, reverse: boolean): Fold {
  const run = (args: Accumulation): unknown => accumulate(args, reverse, false);
  return defineOp({ name, pythonParams: `${ORDER} name`, params, options, spec: null, run, origin: unfollowed });
}

/**
 * Carries a state through the rows of `elems`, from the first to the last, and gives the last state.
 * @example tf.foldl((n, digit) => tf.add(tf.multiply(n, 10), digit), tf.constant([1, 2, 3])) // 123
 */
export const foldl: Fold = defineFold("foldl", false);

/**
 * Carries a state through the rows of `elems`, from the last to the first, and gives the last state.
 * @example tf.foldr((n, digit) => tf.add(tf.multiply(n, 10), digit), tf.constant([1, 2, 3])) // 321
 */
export const foldr: Fold = defineFold("foldr", true);
