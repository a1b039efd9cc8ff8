import { asDType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { inLanguage, terms } from "../../errors/language.ts";
import { kindOf } from "../../errors/words.ts";
import { fits } from "../../ops/convert/scalars.ts";
import { cast } from "../../ops/math/cast.ts";
import * as p from "../../ops/params.ts";
import { unrecorded } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor, TensorSpec } from "../../values/tensor.ts";
import { asShape, type ShapeLike } from "../../values/tensor-shape.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { signatureOf } from "../dataset.ts";
import { defineStage } from "../declare.ts";
import { asDeclared } from "../functions/declared.ts";
import { runUserCode } from "../functions/traced.ts";
import { UNKNOWN_CARDINALITY } from "../stage.ts";
import { Structure } from "../structure.ts";
import type { Leafwise, NameOption } from "../types.ts";
import { nonEmpty } from "./tensors.ts";

interface GeneratorOptions extends NameOption {
  /** Passed to the generator, as JavaScript values. Inside a traced function they may be symbolic. */
  args?: readonly TensorLike[];
}

declare module "../dataset.ts" {
  namespace Dataset {
    /**
     * The values that `generator` yields, each checked against `outputSignature`. It is called anew for every pass.
     * @example
     * const outputSignature = new tf.TensorSpec([null], { dtype: "int32" });
     * tf.data.Dataset.fromGenerator(function* () { yield [1]; yield [2, 3]; }, { outputSignature })
     */
    function fromGenerator<Specs>(
      generator: (...args: never[]) => Iterable<unknown>,
      options: GeneratorOptions & { outputSignature: Specs },
    ): Dataset<Leafwise<Specs, "described">>;
    /** The older form, for dense tensors only: a nest of dtypes, and if they are known a nest of shapes. */
    function fromGenerator<Types>(
      generator: (...args: never[]) => Iterable<unknown>,
      options: GeneratorOptions & { outputTypes: Types; outputShapes?: unknown },
    ): Dataset<Leafwise<Types, "described">>;
  }
}

const signature: Param<Structure> = { convert: signatureOf };

const types: Param<Structure> = {
  convert(value, name, { outputShapes }) {
    const dtypes = Structure.of(value);
    if (dtypes.specs.some((leaf) => leaf instanceof TypeSpec)) {
      throw new WrongTypeError("`outputTypes` takes dtypes, but it was given a spec.", {
        code: "not-a-dtype",
        path: [name],
        fix: "Pass specs by name, as `outputSignature`.",
      });
    }
    const labels = ["`outputTypes`", "`outputShapes`"] as const;
    const fix = "Give one shape for each dtype, in the same containers.";
    const shapes =
      outputShapes === undefined || outputShapes === null ? [] : dtypes.leavesOf(outputShapes, { labels, fix });
    return dtypes.map((dtype, leaf) =>
      denseSpec(asShape((shapes[leaf] ?? null) as ShapeLike).dims, asDType(dtype, name)),
    );
  },
};

function castTo({ dtype }: TensorSpec, given: unknown): unknown {
  if (!(given instanceof Tensor) || given.dtype === dtype || !fits(given.dtype, dtype)) return given;
  return unrecorded(() => cast(given, dtype));
}

function leavesOfYield(yielded: unknown, structure: Structure, declaredBy: string, casts: boolean): Value[] {
  const leaves = structure.isLeaf
    ? [yielded]
    : structure.leavesOf(yielded, {
        labels: [declaredBy, "what the generator yielded"],
        fix: `Yield the same containers. To \`tf.data\` a list is one leaf, so yield ${terms.aTuple} where the signature has a tuple.`,
        Refusal: InvalidArgumentError,
      });
  return leaves.map((given, leaf) =>
    asDeclared(casts ? castTo(structure.specs[leaf] as TensorSpec, given) : given, structure.specs[leaf], () => ({
      declaredBy,
      subject: `What the generator yielded${structure.isLeaf ? "" : ` at ${structure.nameOf(leaf)}`}`,
    })),
  );
}

function iteratorOf(made: unknown): Iterator<unknown> {
  const iterate = (made as Iterable<unknown> | null | undefined)?.[Symbol.iterator];
  if (typeof iterate === "function") return iterate.call(made);
  throw new InvalidArgumentError(`\`generator\` returned ${kindOf(made)}, which cannot be iterated.`, {
    code: "not-iterable",
    fix: inLanguage({
      typescript: "Write it as `function* () { yield … }`, or return an array. It cannot be `async`.",
      python: "Write it as a function with `yield`, or return a list.",
    }),
  });
}

defineStage({
  name: "fromGenerator",
  pythonParams: "generator output_types output_shapes args output_signature name",
  params: { generator: p.callback },
  options: {
    outputSignature: p.optional(signature),
    outputTypes: p.optional(types),
    // `outputTypes` reads it. Only whether it was given is kept.
    outputShapes: p.optional({ convert: () => "given" }),
    args: p.optional(p.listOf(p.dense)),
  },
  structure({ outputSignature, outputTypes, outputShapes }) {
    if (outputSignature === null && outputTypes !== null) return nonEmpty(outputTypes, "outputTypes");
    if (outputSignature !== null && outputTypes === null && outputShapes === null)
      return nonEmpty(outputSignature, "outputSignature");
    const missing = outputSignature === null;
    const problem = missing
      ? "was not told what the generator yields"
      : "got `outputSignature` and also the older options";
    throw new WrongTypeError(`\`fromGenerator\` ${problem}.`, {
      code: missing ? "missing-argument" : "conflicting-options",
      path: ["outputSignature"],
      fix: 'Give only `outputSignature`, such as `new tf.TensorSpec([null], { dtype: "int32" })`.',
    });
  },
  plan: ({ generator, args, outputSignature, outputShapes }, structure) => ({
    cardinality: UNKNOWN_CARDINALITY,
    open(pass) {
      const declaredBy = outputSignature === null ? "`outputTypes`" : "`outputSignature`";
      // TensorFlow casts what is yielded only when it is all dense and has declared shapes.
      const casts =
        (outputSignature ?? outputShapes) !== null && structure.specs.every((spec) => spec instanceof TensorSpec);
      let iterator: Iterator<unknown> | undefined;
      let failed = false;
      function next(): IteratorResult<unknown> {
        iterator ??= iteratorOf(generator(...(args ?? []).map((arg) => arg.toList())));
        return iterator.next();
      }
      return () => {
        // Code that has thrown cannot go on, and starting it again under `ignoreErrors` would never end.
        if (failed) return null;
        failed = true;
        const { done, value } = runUserCode("The generator", next);
        failed = false;
        return done ? null : pass.emit(leavesOfYield(value, structure, declaredBy, casts), []);
      };
    },
  }),
});
