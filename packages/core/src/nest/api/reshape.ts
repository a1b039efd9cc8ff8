import { WrongTypeError } from "../../errors/errors.ts";
import { kindOf } from "../../errors/words.ts";
import { defineOp, fresh } from "../../values/define.ts";
import { asUser } from "../../values/dispatch.ts";
import { anything, callback, flag } from "../../values/params.ts";
import { checkAligned } from "../align.ts";
import { inPython } from "../declare.ts";
import { type Fork, outlineOf, refill } from "../outline.ts";
import { type NestRules, nestRules } from "../rules.ts";
import type { CompositeOptions } from "../types.ts";

/**
 * Turns every array into a tuple, so that `tf.data` sees the structure that `tf.nest` sees.
 * @example tf.nest.listToTuple({ a: [1, [2]] }) // { a: tf.tuple(1, tf.tuple(2)) }
 */
export const listToTuple: (structure: unknown) => unknown = defineOp({
  name: "nest.listToTuple",
  ...inPython("nest.listToTuple"),
  params: { structure: anything },
  spec: null,
  origin: fresh,
  run({ structure }) {
    const rules = nestRules();
    const rebuild: NestRules["rebuild"] = (node, branch, children) =>
      branch.kind === "list" ? rules.tuple(children) : rules.rebuild(node, branch, children);
    const outline = outlineOf({ ...rules, rebuild }, structure);
    return refill(outline, outline.leaves);
  },
});

function badVerdict(verdict: unknown, node: unknown): WrongTypeError {
  return new WrongTypeError(
    `\`traverseFn\` returned ${kindOf(verdict)} for ${kindOf(node)}.`,
    {
      code: "bad-traverse-result",
      actual: kindOf(verdict),
      fix: "Return `true` or `false`; or, for a container, one like it with `true` or `false` for each child.",
    },
    { marks: [{ param: "traverseFn" }] },
  );
}

/** Whether to enter each child of `node`, from a verdict that is itself a container. */
function childVerdicts(rules: NestRules, verdict: unknown, node: unknown): readonly unknown[] {
  const opened = rules.open(verdict);
  if (opened === null || rules.open(node) === null) throw badVerdict(verdict, node);
  const guide = { param: "traverseFn", label: "the result of `traverseFn`", tree: verdict };
  const inputs = [{ param: "structure", label: "its argument", tree: node }];
  checkAligned({ rules, guide, inputs, shallow: true, checkTypes: true });
  if (opened.children.some((child) => typeof child !== "boolean")) throw badVerdict(verdict, node);
  return opened.children;
}

/**
 * Builds a shallow tree for the `UpTo` functions, by asking `traverseFn` whether to enter each part of `structure`.
 * It has `false` where the answer was no, and `true` at each leaf that was reached.
 * @example tf.nest.getTraverseShallowStructure((part) => !tf.isTuple(part), [1, tf.tuple(2, 3)]) // [true, false]
 */
export const getTraverseShallowStructure: (
  traverseFn: (part: unknown) => unknown,
  structure: unknown,
  options?: CompositeOptions,
) => unknown = defineOp({
  name: "nest.getTraverseShallowStructure",
  ...inPython("nest.getTraverseShallowStructure"),
  params: { traverseFn: callback, structure: anything },
  options: { expandComposites: flag },
  spec: null,
  origin: fresh,
  run({ traverseFn, structure, expandComposites }) {
    const rules = nestRules(expandComposites);
    function visit(fork: Fork | null, node: unknown): unknown {
      const verdict = asUser(() => traverseFn(node));
      const each = typeof verdict === "boolean" ? null : childVerdicts(rules, verdict, node);
      if (fork === null || verdict === false) return verdict;
      const children = fork.forks.map((child, at) => each?.[at] !== false && visit(child, fork.branch.children[at]));
      return rules.rebuild(node, fork.branch, children);
    }
    return visit(outlineOf(rules, structure).root, structure);
  },
});
