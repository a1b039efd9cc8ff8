import { Philox } from "../../kernels/random/philox.ts";
import { mersenneTwister } from "../../kernels/random/twister.ts";
import { BLOCKS_PER_VALUE } from "../../kernels/random/uniform.ts";
import { defineOp } from "../../values/define.ts";
import { isTracing } from "../../values/dispatch.ts";
import { currentFrame, Position, Site, seeding } from "../../values/random-state.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";

export interface SeedOption {
  /** Gives this call a sequence of its own, which goes on from call to call until `setSeed` starts it again. */
  seed?: number | null;
}

/** A stateful op with an option named `seed` takes its turn among the op seeds of a trace. */
export const seed = p.optional(p.int);

/** Gives the generator for one call, which sets aside this many blocks of its sequence. */
export type Reserve = (blocks: number) => Philox;
export type SeedPair = readonly [global: number, op: number];

const LARGEST_SEED = 2 ** 31 - 1;
/** What TensorFlow takes for the global seed when only an op has one. */
const DEFAULT_SEED = 87654321;

const truncated = (number: number): number => ((number % LARGEST_SEED) + LARGEST_SEED) % LARGEST_SEED;
export const unseeded = (): number => Math.floor(Math.random() * 2 ** 53);

/** The op seeds that each call of `setSeed` has needed so far. */
const opSeeds = new WeakMap<Site, { readonly nextWord: () => number; readonly drawn: number[] }>();

/** TensorFlow takes them from Python's `randint(0, 2**31 - 1)`, which tries words until one is small enough. */
function nextEagerSeed(): number {
  const { globalSeed, handedOut, site } = seeding.state;
  const source = opSeeds.get(site) ?? { nextWord: mersenneTwister(globalSeed as number), drawn: [] };
  opSeeds.set(site, source);
  const at = handedOut.state++;
  while (source.drawn.length <= at) {
    const word = source.nextWord();
    if (word <= LARGEST_SEED) source.drawn.push(word);
  }
  return source.drawn[at];
}

/** The two seeds of the op that now runs, or null if neither it nor `setSeed` gives one. */
function seedPair(ownSeed: number | null): SeedPair | null {
  const seeds = currentFrame()?.seeds ?? null;
  const globalSeed = seeds === null ? seeding.state.globalSeed : (seeds.shared.globalSeed ?? null);
  if (globalSeed === null) return ownSeed === null ? null : [DEFAULT_SEED, truncated(ownSeed)];
  const [first, second] = [globalSeed, ownSeed ?? (seeds === null ? nextEagerSeed() : seeds.nextOpSeed++)].map(
    truncated,
  );
  // Two zeros would mean no seed.
  return [first, first === 0 && second === 0 ? LARGEST_SEED : second];
}

/** The next stretch of a sequence. */
function advance(start: Philox, position: Position, blocks: number): Philox {
  const used = position.state;
  position.state = used + blocks;
  return start.skipping(used);
}

function unseededBits(blocks: number): Philox {
  const own = currentFrame()?.seeds?.shared.unseeded;
  return own ? advance(Philox.seeded(own.key, 0), own.position, blocks) : Philox.seeded(unseeded(), unseeded());
}

/**
 * The sequence of a stateful op. Call it once in each run, even one that draws nothing. Eager calls share a sequence
 * when they have the same seeds and the same `kernel`: TensorFlow's name for the op, with its dtype.
 */
export function sequenceOf(kernel: string, ownSeed: number | null): Reserve {
  const [pair, frame] = [seedPair(ownSeed), currentFrame()];
  if (pair === null) return unseededBits;
  return !frame?.seeds && ownSeed === null ? () => Philox.seeded(...pair) : sequenceOfPair(kernel, pair);
}

/** For an op that takes both its seeds as they are. Two zeros mean no seed. */
export function sequenceOfPair(kernel: string, pair: SeedPair): Reserve {
  if (pair[0] === 0 && pair[1] === 0) return unseededBits;
  const [start, frame] = [Philox.seeded(...pair), currentFrame()];
  const position = frame?.seeds
    ? frame.site.position(`${frame.draws++} ${pair}`)
    : seeding.state.site.position(`${kernel} ${pair}`);
  return (blocks) => advance(start, position, blocks);
}

/** The generator for a call that draws `size` values. */
export const bitsFor = (reserve: Reserve, size: number): Philox => reserve(size * BLOCKS_PER_VALUE);

/** The seeds of a stage that is now made, which it keeps for all its passes. */
export function stageSeeds(ownSeed: number | null): { pair: SeedPair; isSeeded: boolean } {
  const pair = seedPair(ownSeed);
  if (pair !== null) return { pair, isSeeded: true };
  const bits = unseededBits(1);
  return { pair: [bits.next(), bits.next()], isSeeded: false };
}

function restart(globalSeed: number | null): void {
  seeding.state = { globalSeed, handedOut: new Position(0), site: new Site() };
}

/** For code that was not run, and may have set the global seed or else only used it. `setSeed` ends the doubt. */
export function loseSeed(wasSet: boolean, refuse: () => void): void {
  (wasSet ? seeding : seeding.state.handedOut).lose(refuse);
}

/** Forgets the global seed and how far each sequence has come. */
export function forgetSeed(): void {
  restart(null);
}

/**
 * Makes the random ops that follow give the numbers that TensorFlow gives for this seed; null undoes that.
 * @example tf.random.setSeed(7)
 */
export const setSeed: (seed: number | null) => void = defineOp({
  name: "random.setSeed",
  pythonParams: "...",
  params: { seed: { convert: seed.convert } },
  spec: null,
  stateful: true,
  run({ seed }) {
    const seeds = currentFrame()?.seeds ?? null;
    // In a traced function, it holds for the rest of that function.
    if (isTracing() && seeds !== null) seeds.shared = { globalSeed: seed };
    else restart(seed);
  },
  origin: fresh,
});
