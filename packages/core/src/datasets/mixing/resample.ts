import { InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { Philox } from "../../kernels/random/philox.ts";
import { requireDtype, requireRank } from "../../ops/checks.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import { type SeedOption, seed } from "../../ops/random/seed.ts";
import { uniform } from "../../ops/random/uniform.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import { trace } from "../../values/trace.ts";
import type { Tuple } from "../../values/tuple.ts";
import { dataset, defineStage } from "../declare.ts";
import { elementFunction, scalarFrom } from "../functions/params.ts";
import { returningScalar, type Traced } from "../functions/traced.ts";
import { runsOf } from "../groups.ts";
import { atOnce, type Pass } from "../pass.ts";
import { seedsOf } from "../pass-generators.ts";
import { type Element, INFINITE_CARDINALITY, type Pull } from "../stage.ts";
import { Structure } from "../structure.ts";
import type { ElementFunction, NameOption } from "../types.ts";
import { mixedCardinality, takingTurns, weightedPicker } from "./turns.ts";

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Drops and repeats elements at random, so that their classes come in the proportions of `targetDist`. Each
     * element becomes a pair of its class and itself. Unless `initialDist` is given, it is estimated as they pass.
     * @example tf.data.Dataset.range(100).rejectionResample((x) => tf.floormod(x, 2), [0.2, 0.8], { seed: 1 })
     */
    rejectionResample(
      classFunc: ElementFunction<E, Tensor>,
      targetDist: TensorLike,
      options?: NameOption & SeedOption & { initialDist?: TensorLike | null },
    ): Dataset<Tuple<[Tensor, E]>>;
  }
}

/** The estimate is renewed after this many elements, and starts from this count for each class. */
const [ESTIMATE_BATCH, SMOOTHING] = [32, 10];
const { fround } = Math;

const distribution: Param<Tensor> = {
  convert(given, param) {
    const value = toDense(given, param, { dtype: "float32" });
    requireDtype({ param, value }, ["float32"], WrongTypeError);
    requireRank(value, param, 1, 1, ValueError);
    return value;
  },
};

const classFunction: Param<Traced> = {
  convert(value, name, written) {
    const traced = elementFunction.convert(value, name, written);
    const dtype = (traced.graph.result.specs[0] as TensorSpec)?.dtype === "int64" ? "int64" : "int32";
    return returningScalar(traced, name, dtype, "Return the element's class, counted from 0.", WrongTypeError);
  },
};

/** How to mix the unfiltered elements with filtered ones: the share of the first, and the chance to keep each class. */
interface Mixture {
  readonly share: number;
  readonly keep: Float32Array;
}

function mixtureOf(initial: Float32Array, target: Float32Array): Mixture {
  const ratios = target.map((wanted, at) => wanted / fround(initial[at] + 2 ** -126));
  const [least, most] = [Math.min, Math.max].map((pick) => ratios.reduce((a, b) => pick(a, b), ratios[0]));
  return { share: least, keep: ratios.map((ratio) => fround(ratio - least) / fround(most - least)) };
}

/** A batch's worth of mixtures for each batch of `pull`, from the classes that have been counted up to its end. */
function estimates(pull: Pull, classOf: (element: Element) => number, target: Float32Array): () => Mixture | null {
  const [counts, nextBatch] = [Array.from(target, () => SMOOTHING), runsOf(pull, () => ESTIMATE_BATCH)];
  let queued: Mixture[] = [];
  return () => {
    if (queued.length === 0) {
      const batch = nextBatch();
      for (const at of batch.flatMap((element) => (element ? classOf(element) : []))) if (at in counts) counts[at]++;
      const total = counts.reduce((sum, each) => sum + each, 0);
      const seen = Float32Array.from(counts, (each) => each / total);
      queued = new Array(batch.length && ESTIMATE_BATCH).fill(mixtureOf(seen, target));
    }
    return queued.pop() ?? null;
  };
}

function chanceOf({ keep }: Mixture, label: number): number {
  if (label in keep) return keep[label];
  throw new InvalidArgumentError(
    `\`classFunc\` gives the class ${label}, but \`targetDist\` has ${count(keep.length, "share")}.`,
    { code: "class-out-of-range", path: ["targetDist"], actual: label, fix: "Give a share for each class, from 0 up." },
  );
}

function filtered(pass: Pass, nextMixture: () => Mixture | null, pull: Pull, keeps: Keeps): Pull {
  // Kept outside the call, so that a pause does not lose it.
  let mixture: Mixture | null = null;
  return () => {
    for (;;) {
      mixture ??= nextMixture();
      const [element, used] = [mixture && pull(), mixture as Mixture];
      mixture = null;
      if (element === null || keeps(element, used)) return element;
      pass.drop(element);
    }
  };
}

type Keeps = (element: Element, mixture: Mixture) => boolean;

defineStage({
  name: "rejectionResample",
  params: { self: dataset, classFunc: classFunction, targetDist: distribution },
  options: { initialDist: p.optional(distribution), seed },
  stateful: true,
  structure({ self, classFunc, targetDist, initialDist }) {
    if (initialDist === null || initialDist.shape.isCompatibleWith(targetDist.shape)) {
      const { dtype } = classFunc.graph.result.specs[0] as TensorSpec;
      return Structure.tuple(Structure.of(denseSpec([], dtype)), self.structure);
    }
    throw new InvalidArgumentError(
      `\`initialDist\` has the shape ${initialDist.shape}, but \`targetDist\` has ${targetDist.shape}.`,
      { code: "distributions-differ", path: ["initialDist"], fix: "Give both one share for each class." },
      { marks: [{ param: "initialDist" }, { param: "targetDist" }] },
    );
  },
  plan({ self: { stage }, classFunc, targetDist, initialDist, seed }) {
    const target = targetDist.storage as Float32Array;
    const initial = initialDist?.storage as Float32Array | undefined;
    const known = initial && mixtureOf(initial, target);
    const isBalanced = initial?.every((share, at) => share === target[at]) === true;
    const isMixed = !isBalanced && known?.share !== 0;
    const pair = isMixed ? seedsOf(seed).pair : null;
    const draw = trace([], () => [uniform([], { seed })]);
    const classOf = ({ leaves }: Element): number => numberOf(scalarFrom(classFunc, leaves));
    const keeps: Keeps = (element, mixture) =>
      numberOf(draw.run([], [])[0] as Tensor) < chanceOf(mixture, classOf(element));
    return {
      // A mixture reads its input twice: once to filter it, and once as it is.
      inputs: isMixed ? [stage, stage] : [stage],
      cardinality: isBalanced ? stage.cardinality : mixedCardinality([stage], INFINITE_CARDINALITY, true),
      open: atOnce((pass) => {
        const mixtures = (): (() => Mixture | null) =>
          known ? () => known : estimates(pass.inner(stage), classOf, target);
        const labelled =
          (pull: Pull): Pull =>
          () => {
            const element = pull();
            return (
              element && { trail: element.trail, leaves: [scalarFrom(classFunc, element.leaves), ...element.leaves] }
            );
          };
        function kept(): Pull {
          // TensorFlow estimates a second time, for a warning, which uses up one order of a shuffled input.
          const [nextMixture] = [mixtures(), mixtures()];
          return filtered(pass, nextMixture, pass.input(0), keeps);
        }
        if (pair === null) {
          const pull = labelled(isBalanced ? pass.input() : kept());
          return () => pass.forward(pull());
        }
        const [seeds, shares] = [Philox.seeded(...pair), mixtures()];
        function nextTurn(): { input: number } | null {
          const share = shares()?.share;
          return share === undefined ? null : { input: weightedPicker([share, fround(1 - share)], false)(seeds) };
        }
        return takingTurns(pass, [pass.input(1), kept()].map(labelled), nextTurn, true);
      }),
    };
  },
});
