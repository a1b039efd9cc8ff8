// The samplers that pick negative examples among many classes.
import { InvalidArgumentError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { numbersOf, storageOfNumbers } from "../../kernels/buffers/storage.ts";
import type { Philox } from "../../kernels/random/philox.ts";
import { uniformInt64s, unitDouble } from "../../kernels/random/uniform.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { type NamedTuple, namedTuple } from "../../values/tuple.ts";
import { readIds } from "../array/ids.ts";
import { requireDtype, requireRank } from "../checks.ts";
import * as p from "../params.ts";
import { type SeedOption, seed, sequenceOf } from "./seed.ts";

type Sampler = (
  trueClasses: TensorLike,
  numTrue: number,
  numSampled: number,
  unique: boolean,
  rangeMax: number,
  options?: SeedOption,
) => NamedTuple<["sampledCandidates", "trueExpectedCount", "sampledExpectedCount"], [Tensor, Tensor, Tensor]>;

interface Distribution {
  draw(bits: Philox, range: number): number;
  chance(id: number, range: number): number;
}

const BLOCKS_PER_CANDIDATE = 512;

function refuse(param: string, problem: string, fix: string): never {
  throw new InvalidArgumentError(problem, { code: "bad-argument", path: [param], fix });
}

function defineSampler(name: string, resultName: string, { draw, chance }: Distribution): Sampler {
  const Result = namedTuple(resultName, ["sampledCandidates", "trueExpectedCount", "sampledExpectedCount"]);
  return defineOp({
    name,
    params: { trueClasses: p.denseOf("int64"), numTrue: p.int, numSampled: p.int, unique: p.bool, rangeMax: p.int },
    options: { seed },
    stateful: true,
    spec({ trueClasses, numTrue, numSampled, unique, rangeMax }) {
      requireDtype({ param: "trueClasses", value: trueClasses }, ["int64"]);
      requireRank(trueClasses, "trueClasses", 2, 2, InvalidArgumentError);
      for (const [param, value] of Object.entries({ numTrue, numSampled, rangeMax }))
        if (value < 1) refuse(param, `\`${param}\` is ${value}.`, "Use 1 or more.");
      const columns = trueClasses.shape.get(1) ?? numTrue;
      if (columns !== numTrue)
        refuse(
          "numTrue",
          `\`numTrue\` is ${numTrue}, but each row of \`trueClasses\` holds ${columns}.`,
          `Use ${columns}.`,
        );
      if (unique && numSampled > rangeMax)
        refuse("numSampled", `There are no ${numSampled} different classes among ${rangeMax}.`, "Lower `numSampled`.");
      checkSize(numSampled);
      const rows = trueClasses.shape.get(0);
      return Result(
        denseSpec([numSampled], "int64"),
        denseSpec([rows, numTrue], "float32"),
        denseSpec([numSampled], "float32"),
      );
    },
    run({ trueClasses, numSampled, unique, rangeMax, seed }, [idsSpec, trueSpec, sampledSpec]) {
      readIds({ param: "trueClasses", value: trueClasses }, rangeMax, "rangeMax");
      const bits = sequenceOf(
        `${name} ${trueClasses.dims[1]} ${numSampled} ${unique} ${rangeMax}`,
        seed,
      )(numSampled * BLOCKS_PER_CANDIDATE);
      const [ids, seen] = [[] as number[], new Set<number>()];
      let tries = 0;
      for (; ids.length < numSampled; tries++) {
        const id = draw(bits, rangeMax);
        if (!unique || !seen.has(id)) ids.push(id);
        seen.add(id);
      }
      const expected = (id: number): number =>
        tries === numSampled ? chance(id, rangeMax) * tries : -Math.expm1(tries * Math.log1p(-chance(id, rangeMax)));
      return Result(
        new Tensor(idsSpec, storageOfNumbers("int64", ids)),
        new Tensor(trueSpec, Float32Array.from(numbersOf(trueClasses.storage), expected)),
        new Tensor(sampledSpec, Float32Array.from(ids, expected)),
      );
    },
    origin: unfollowed,
  });
}

/**
 * Draws classes below `rangeMax`, each as likely as any other, and says how often each is to be expected.
 * @example tf.random.uniformCandidateSampler([[2]], 1, 3, true, 8, { seed: 1 })
 */
export const uniformCandidateSampler: Sampler = defineSampler(
  "random.uniformCandidateSampler",
  "UniformCandidateSampler",
  {
    draw: (bits, range) => Number(uniformInt64s(bits, 1, 0n, BigInt(range))[0]),
    chance: (_, range) => 1 / range,
  },
);

/**
 * The same for classes that are sorted by frequency, such as words: low ones are drawn more often, by Zipf's law.
 * @example tf.random.logUniformCandidateSampler([[2]], 1, 3, true, 8, { seed: 1 })
 */
export const logUniformCandidateSampler: Sampler = defineSampler(
  "random.logUniformCandidateSampler",
  "LogUniformCandidateSampler",
  {
    draw: (bits, range) => (Math.trunc(Math.exp(unitDouble(bits) * Math.log1p(range))) - 1) % range,
    chance: (id, range) => Math.log((id + 2) / (id + 1)) / Math.log1p(range),
  },
);
