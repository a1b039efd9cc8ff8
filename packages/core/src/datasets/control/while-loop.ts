import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { kindOf, pathText } from "../../errors/words.ts";
import { nestRules } from "../../nest/rules.ts";
import type { Mapped } from "../../nest/types.ts";
import { requireDtype } from "../../ops/checks.ts";
import { add, less, logicalAnd } from "../../ops/math/binary.ts";
import * as p from "../../ops/params.ts";
import { intScalar, isAnyTensor, specLike } from "../../values/any-tensor.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { asUser, isTracing, unrecorded } from "../../values/dispatch.ts";
import { SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { TensorShape } from "../../values/tensor-shape.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { elementRules, type Nest, type Structure, toNest, toValue } from "../structure.ts";
import { checkSingle, holds } from "./branches.ts";
import { checkTurns, tracedLoop } from "./repeat.ts";

export const loopNest = (tree: unknown, name: string): Nest => toNest(tree, name, elementRules(nestRules()));

/** The leaves of what a turn returned. Lists and tuples stand for one another here. */
export function nextState(structure: Structure, returned: unknown, labels: readonly [string, string]): Value[] {
  const fix = "Return one new value for each that the loop carries, in the same containers.";
  const leaves = structure.leavesOf(returned, { labels, fix, shallow: false, checkTypes: false, Refusal: ValueError });
  return leaves.map((leaf) => toValue(leaf, labels[1]));
}

/** The spec that a shape invariant gives to `value`. */
export function invariantOf(value: Value, invariant: unknown): TypeSpec | null {
  if (invariant instanceof TypeSpec) return invariant;
  if (invariant === null) return null;
  if (!(invariant instanceof TensorShape)) {
    throw new ValueError("A shape invariant must be a `tf.TensorShape` or a spec.", {
      code: "wrong-argument-kind",
      path: ["shapeInvariants"],
      fix: "Wrap each list of sizes in `tf.TensorShape`.",
    });
  }
  if (value instanceof SparseTensor) return new SparseTensorSpec({ shape: invariant, dtype: value.dtype });
  return isAnyTensor(value) ? specLike(value, { dims: invariant.dims }) : null;
}

export function loopTest(returned: unknown): Tensor {
  const test = p.dense.convert(returned, "cond", {});
  if (isTracing()) requireDtype({ param: "cond", value: test }, ["bool"], WrongTypeError);
  checkSingle(test, "cond");
  return test;
}

type Vars<T extends readonly unknown[]> = {
  -readonly [At in keyof T]: T[At] extends Value ? T[At] : Mapped<T[At], Tensor>;
};

export interface WhileLoopOptions {
  /** For each variable, a `TensorShape` or a spec with `null` for the sizes that change from turn to turn. */
  readonly shapeInvariants?: readonly unknown[];
  readonly maximumIterations?: number | Tensor;
  /** Rowsplit runs the turns one after another, which any number allows. */
  readonly parallelIterations?: number;
}

/**
 * Repeats `body` on `loopVars` while `cond` holds for them. In a traced function each variable must keep its shape,
 * unless `shapeInvariants` says how it varies.
 * @example tf.whileLoop((n) => tf.less(n, 100), (n) => [tf.multiply(n, 3)], [1]) // [243]
 */
export const whileLoop: <T extends readonly unknown[] | []>(
  cond: (...vars: Vars<T>) => Tensor | boolean,
  body: (...vars: Vars<T>) => readonly unknown[],
  loopVars: T,
  options?: WhileLoopOptions,
) => Vars<T> = defineOp({
  name: "whileLoop",
  pythonParams:
    "cond body loop_vars shape_invariants parallel_iterations back_prop=True swap_memory=False maximum_iterations name",
  params: {
    cond: p.callback,
    body: p.callback,
    loopVars: p.checked<unknown[]>("a list", Array.isArray, "Put it in brackets, even if there is one variable."),
  },
  options: {
    shapeInvariants: p.optional(p.anything),
    parallelIterations: p.withDefault(p.int, 10),
    maximumIterations: p.optional(p.intScalar),
  },
  spec: null,
  run({ cond, body, loopVars, shapeInvariants, maximumIterations: most }) {
    const { structure, leaves } = loopNest(loopVars, "loopVars");
    const call = (func: typeof body, state: readonly Value[]): unknown =>
      asUser(() => func(...(structure.pack(state) as unknown[])));
    let returned: unknown = loopVars;
    function turn(state: readonly Value[]): Value[] {
      returned = call(body, state);
      if (!Array.isArray(returned) && !isTracing()) {
        const fix = "Put its result in brackets, even if there is one variable.";
        throw new WrongTypeError(`\`body\` must return a list, but it returned ${kindOf(returned)}.`, {
          code: "function-result",
          path: ["body"],
          fix,
        });
      }
      const values = Array.isArray(returned) ? returned : [returned];
      return unrecorded(() => nextState(structure, values, ["`loopVars`", "what `body` returned"]));
    }

    if (!isTracing()) {
      const limit = most === null ? Number.POSITIVE_INFINITY : p.int.convert(most, "maximumIterations", {});
      let state = leaves;
      for (let turns = 0; turns < limit && holds(loopTest(call(cond, state)), "cond"); state = turn(state))
        checkTurns(++turns);
      // As in TensorFlow, the containers are those that `body` last returned.
      return loopNest(returned, "loopVars").structure.pack(state);
    }

    const labels = ["`loopVars`", "`shapeInvariants`"] as const;
    const comparing = { labels, fix: "Give one shape for each variable.", checkTypes: false, Refusal: ValueError };
    const declared = shapeInvariants === null ? [] : structure.leavesOf(shapeInvariants, comparing);
    const [, ...state] = tracedLoop(
      ([turns, ...state]) => {
        const test = loopTest(call(cond, state));
        return [most === null ? test : logicalAnd(test, less(turns as Tensor, most))];
      },
      ([turns, ...state]) => [add(turns as Tensor, 1), ...turn(state)],
      {
        initial: [intScalar(0, most?.dtype ?? "int32"), ...leaves],
        names: ["", ...structure.paths.map((path) => `\`loopVars\`${pathText(path)}`)],
        invariants: [null, ...leaves.map((leaf, at) => invariantOf(leaf, declared[at] ?? null))],
        fix: "Keep its shape, or write `null` for each size that varies in `shapeInvariants`.",
      },
    );
    return structure.pack(state);
  },
  origin: unfollowed,
});
