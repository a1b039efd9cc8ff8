import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { checkSize, MAX_RESULTS } from "../../errors/limits.ts";
import { normalFloats, truncatedNormalFloats } from "../../kernels/random/normal.ts";
import { Philox, wordPair } from "../../kernels/random/philox.ts";
import { BLOCKS_PER_VALUE, randomBits } from "../../kernels/random/uniform.ts";
import { defineMethod, defineOp, defineStatic, fresh } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Resource } from "../../values/resource.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { knownCounts } from "../checks.ts";
import * as p from "../params.ts";
import type { Sizes } from "../shape/target.ts";
import { drawNormal, type NormalOptions, normalOptions, normalSpec } from "./normal.ts";
import { type AlgorithmOption, algorithm, drawnSpec, dtypeAmong } from "./params.ts";
import { fromParameters } from "./scale.ts";
import { bitsFor, type Reserve, unseeded } from "./seed.ts";
import { drawUniform, type UniformOptions, uniformOptions, uniformSpec } from "./uniform.ts";

type Seed = number | bigint | TensorLike;

/**
 * A random sequence of its own, which no global seed and no other op affects.
 * @example tf.random.Generator.fromSeed(1).normal([2, 3])
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: its methods are ops, declared below
export class Generator extends Resource<bigint> {
  /** @internal The state is 192 bits: Philox's counter in the low 128, and its key above. */
  get sequence(): Reserve {
    return (blocks) => {
      const { state } = this;
      const [low, high, key] = [0n, 64n, 128n].map((shift) => wordPair(state >> shift));
      this.state = ((state >> 128n) << 128n) | BigInt.asUintN(128, state + BigInt(blocks));
      return new Philox(key, [...low, ...high]);
    };
  }

  get [Symbol.toStringTag](): string {
    return "Generator";
  }
}

export interface Generator {
  /** Its counter and key as they now are, which `reset` and `fromState` take. */
  stateVector(): Tensor;
  /** As `tf.random.statelessUniform`. */
  uniform(shape: Sizes, options?: UniformOptions<"uint32" | "uint64">): Tensor;
  /** Integers from the whole of their dtype, which is uint64 unless given. */
  uniformFullInt(shape: Sizes, options?: { dtype?: "int32" | "int64" | "uint32" | "uint64" }): Tensor;
  /** As `tf.random.normal`. */
  normal(shape: Sizes, options?: NormalOptions): Tensor;
  /** As `tf.random.truncatedNormal`. */
  truncatedNormal(shape: Sizes, options?: NormalOptions): Tensor;
  /** Seeds for stateless ops, one in each column of an int64 matrix of two rows. */
  makeSeeds(options?: { count?: number | Tensor }): Tensor;
  /** New generators, which are independent of this one and of each other. */
  split(options?: { count?: number }): Generator[];
  /** Moves on as if `delta` values had been drawn. Gives the state from before. */
  skip(delta: number | Tensor): Tensor;
  reset(state: TensorLike): void;
  resetFromSeed(seed: Seed): void;
}

export declare namespace Generator {
  function fromSeed(seed: Seed, options?: AlgorithmOption): Generator;
  function fromState(state: TensorLike, alg: AlgorithmOption["alg"]): Generator;
  function fromNonDeterministicState(options?: AlgorithmOption): Generator;
}

const STATE = denseSpec([3], "int64");
const NAME = "random.Generator";
const self = p.checked<Generator>("a `Generator`", (value) => value instanceof Generator);

const vectorOf = (state: bigint): Tensor => new Tensor(STATE, BigInt64Array.of(state, state >> 64n, state >> 128n));

/** A short vector is padded in front, and a long one cut. */
function stateOf({ storage }: Tensor): bigint {
  const words = Array.from((storage as BigInt64Array).subarray(0, 3), BigInt);
  return words.reduce((state, word) => (state >> 64n) | (BigInt.asUintN(64, word) << 128n), 0n);
}

const stateVector: Param<Tensor> = {
  convert(value, name, written) {
    const vector = p.intsAs("int64").convert(value, name, written);
    if (vector.shape.isCompatibleWith([3])) return vector;
    const diagnosis = { code: "wrong-shape", path: [name], fix: "Pass the state of another generator, or use a seed." };
    throw new ValueError(
      `A generator's state is three integers, but \`${name}\` has the shape ${vector.shape}.`,
      diagnosis,
    );
  },
};

/** One number stands for the whole state. */
const seedVector: Param<Tensor> = {
  convert: (value, name, written) =>
    typeof value === "number" || typeof value === "bigint"
      ? vectorOf(p.bigInt.convert(value, name, written))
      : p.intsAs("int64").convert(value, name, written),
};

const anyGenerator = (): Generator => new Generator((BigInt(unseeded()) << 128n) | BigInt(unseeded()));
const factory = { pythonParams: "...", spec: null, origin: fresh } as const;
const drawing = { stateful: true, origin: fresh } as const;

defineStatic(Generator, {
  ...factory,
  name: `${NAME}.fromSeed`,
  params: { seed: seedVector },
  options: { alg: algorithm },
  run: ({ seed }) => new Generator(stateOf(seed)),
});

defineStatic(Generator, {
  ...factory,
  name: `${NAME}.fromState`,
  params: { state: stateVector, alg: { convert: algorithm.convert } },
  run: ({ state }) => new Generator(stateOf(state)),
});

defineStatic(Generator, {
  ...factory,
  name: `${NAME}.fromNonDeterministicState`,
  params: {},
  options: { alg: algorithm },
  run: anyGenerator,
});

defineMethod([Generator], {
  ...drawing,
  name: `${NAME}.stateVector`,
  python: [],
  params: { self },
  spec: () => STATE,
  run: ({ self }) => vectorOf(self.state),
});

for (const [name, param, vector] of [
  ["reset", "state", stateVector],
  ["resetFromSeed", "seed", seedVector],
] as const) {
  defineMethod([Generator], {
    ...drawing,
    name: `${NAME}.${name}`,
    pythonParams: "...",
    params: { self, [param]: vector },
    spec: () => undefined,
    run(args) {
      args.self.state = stateOf(args[param] as Tensor);
    },
  });
}

defineMethod([Generator], {
  name: `${NAME}.uniform`,
  params: { self, shape: p.ints },
  options: uniformOptions(true),
  stateful: true,
  spec: uniformSpec,
  run: (args) => drawUniform(args, args.self.sequence),
  origin: fromParameters("minval", "maxval"),
});

defineMethod([Generator], {
  ...drawing,
  name: `${NAME}.uniformFullInt`,
  params: { self, shape: p.ints },
  options: { dtype: dtypeAmong(["int32", "int64", "uint32", "uint64"], InvalidArgumentError, "uint64") },
  spec: ({ shape, dtype }) => drawnSpec(shape, dtype),
  run: (args) => drawUniform({ ...args, minval: null, maxval: null }, args.self.sequence),
});

for (const [name, kernel] of Object.entries({ normal: normalFloats, truncatedNormal: truncatedNormalFloats })) {
  defineMethod([Generator], {
    name: `${NAME}.${name}`,
    params: { self, shape: p.ints },
    options: normalOptions,
    stateful: true,
    spec: normalSpec,
    run: (args) => drawNormal(kernel, args, args.self.sequence),
    origin: fromParameters("mean", "stddev"),
  });
}

const keysFrom = ({ sequence }: Generator, count: number): BigInt64Array =>
  randomBits(bitsFor(sequence, count), count, "int64") as BigInt64Array;

defineMethod([Generator], {
  ...drawing,
  name: `${NAME}.makeSeeds`,
  pythonParams: "...",
  params: { self },
  options: { count: p.withDefault(p.intScalar, 1) },
  spec: ({ count }) => denseSpec([2, count === 1 ? 1 : (knownCounts(count, "count")?.[0] ?? null)], "int64"),
  run({ self }, { shape }) {
    const dims = shape.dims as number[];
    const seeds = new BigInt64Array(checkSize(2 * dims[1]));
    seeds.set(keysFrom(self, dims[1]));
    return makeTensor("int64", dims, seeds);
  },
});

defineMethod([Generator], {
  ...factory,
  name: `${NAME}.split`,
  params: { self },
  options: { count: p.withDefault(p.int, 1) },
  run({ self, count }) {
    const keys = keysFrom(self, checkSize(Math.max(count, 0), "generators", MAX_RESULTS));
    return Array.from(keys, (key) => new Generator(BigInt.asUintN(64, key) << 128n));
  },
});

defineMethod([Generator], {
  ...drawing,
  name: `${NAME}.skip`,
  pythonParams: "...",
  params: { self, delta: p.intScalar },
  spec: () => STATE,
  run({ self, delta }) {
    const before = vectorOf(self.state);
    self.sequence((knownNumbers(delta)?.[0] as number) * BLOCKS_PER_VALUE);
    return before;
  },
});

class GlobalGenerator extends Resource<Generator | null> {
  get [Symbol.toStringTag](): string {
    return "GlobalGenerator";
  }
}

const global = new GlobalGenerator(null);

/** The generator that `setGlobalGenerator` set, or else one without a seed. */
export const getGlobalGenerator: () => Generator = defineOp({
  ...factory,
  name: "random.getGlobalGenerator",
  params: {},
  run() {
    global.state ??= anyGenerator();
    return global.state;
  },
});

/** Sets what `getGlobalGenerator` gives. */
export const setGlobalGenerator: (generator: Generator) => void = defineOp({
  ...factory,
  name: "random.setGlobalGenerator",
  params: { generator: self },
  run({ generator }) {
    global.state = generator;
  },
});
