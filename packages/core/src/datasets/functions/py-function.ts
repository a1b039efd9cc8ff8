import { asDType, type DType } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { currentLanguage } from "../../errors/language.ts";
import { count, kindOf } from "../../errors/words.ts";
import { currentAdapter } from "../../nest/adapter.ts";
import * as p from "../../ops/params.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, TensorSpec } from "../../values/tensor.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { nameOption } from "../declare.ts";
import { toValue } from "../structure.ts";
import type { ElementOf, Leafwise, NameOption } from "../types.ts";
import { asDeclared } from "./declared.ts";
import { runUserCode } from "./traced.ts";

/** As in TensorFlow, a dense result has an unknown shape even where a `TensorSpec` states one. */
function resultSpec(declared: unknown, name: string): TypeSpec {
  if (declared instanceof TypeSpec && !(declared instanceof TensorSpec)) return declared;
  return denseSpec(null, declared instanceof TensorSpec ? declared.dtype : asDType(declared, name));
}

const resultSpecs: Param<TypeSpec | TypeSpec[]> = {
  convert: (value, name) =>
    Array.isArray(value) ? Array.from(value, (item) => resultSpec(item, name)) : resultSpec(value, name),
};

function severalResults(returned: unknown, expected: number): readonly unknown[] {
  const branch = currentAdapter().open(returned);
  const results = branch !== null && branch.kind !== "dict" ? branch.children : expected === 0 ? [] : [returned];
  if (results.length === expected) return results;
  throw new InvalidArgumentError(
    `\`Tout\` declares ${count(expected, "result")}, but \`func\` returned ${kindOf(returned)}.`,
    {
      code: "result-count",
      expected,
      actual: results.length,
      fix: "Return a list with one item for each dtype in `Tout`.",
    },
  );
}

/** A list or a tuple is several results, of which TensorFlow silently keeps the first. */
function onlyResult(returned: unknown): unknown {
  const branch = currentLanguage() === "python" ? currentAdapter().open(returned) : null;
  if (branch === null || branch.kind === "dict") return returned;
  if (branch.children.length === 1) return branch.children[0];
  throw new InvalidArgumentError(
    `\`Tout\` declares one result, but \`func\` returned ${kindOf(returned)}, of which TensorFlow would keep only the first.`,
    {
      code: "result-count",
      expected: 1,
      actual: branch.children.length,
      fix: "Return one array or tensor, such as `np.array(values)`, or list a dtype for each result in `Tout`.",
    },
  );
}

function notDict(value: unknown, subject: string, Refusal: ErrorClass): unknown {
  if (currentAdapter().open(value)?.kind !== "dict") return value;
  throw new Refusal(`${subject} is a dict, but \`tf.pyFunction\` passes only a flat list of tensors.`, {
    code: "not-a-tensor-value",
    fix: "Pass its values in a list, and build the dict again on the other side.",
  });
}

type Declared = DType | TypeSpec;

/**
 * Runs `func` on real values for each element, where a traced function has only symbolic ones. A trace cannot see inside
 * it, so its dense results have an unknown shape until `tf.ensureShape` or `setShape` declares one.
 * @example ds.map((x) => tf.pyFunction((text) => String(text.toList()).length, [x], "int32"))
 */
export const pyFunction: <
  const Inputs extends readonly (Value | TensorLike)[],
  const Out extends Declared | readonly Declared[],
>(
  func: (...inputs: Extract<{ [At in keyof Inputs]: ElementOf<Inputs[At]> }, readonly unknown[]>) => unknown,
  inp: Inputs,
  Tout: Out,
  options?: NameOption,
) => Out extends readonly Declared[]
  ? { -readonly [At in keyof Out]: Leafwise<Out[At], "described"> }
  : Leafwise<Out, "described"> = defineOp({
  name: "pyFunction",
  params: {
    func: p.callback,
    inp: p.listOf({
      convert: (value, name) => toValue(notDict(value, `An item of \`${name}\``, WrongTypeError), name),
    }),
    Tout: resultSpecs,
  },
  options: nameOption,
  stateful: true,
  spec: ({ Tout }) => Tout,
  run({ func, inp, Tout }) {
    const returned = runUserCode("The function in `tf.pyFunction`", () => func(...inp));
    const declared = (result: unknown, spec: TypeSpec, subject: string): Value =>
      asDeclared(notDict(result, subject, InvalidArgumentError), spec, () => ({
        declaredBy: "`Tout`",
        subject: `${subject} of \`tf.pyFunction\``,
      }));
    if (!Array.isArray(Tout)) return declared(onlyResult(returned), Tout, "The result");
    return severalResults(returned, Tout.length).map((result, at) => declared(result, Tout[at], `Result ${at}`));
  },
  origin: unfollowed,
});
