import { type Source, sourceFrom } from "../../kernels/random.ts";
import { defineOp } from "../../values/define.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";

export interface SeedOption {
  /** Gives this call a sequence of its own, which goes on from call to call until `setSeed` starts it again. */
  seed?: number | null;
}

export const seed = p.optional(p.int);

let globalSeed: number | null = null;
/** One sequence for each `seed` option, and one for the calls that have none. */
const sources = new Map<number | null, Source>();

function restart(next: number | null): void {
  globalSeed = next;
  sources.clear();
}

/** Forgets the global seed and how far each sequence has come. */
export function forgetSeed(): void {
  restart(null);
}

/** The high word tells a missing seed from every whole number that a double holds exactly. */
const wordsOf = (number: number | null): number[] =>
  number === null ? [0, 1 << 30] : [number | 0, Math.floor(number / 2 ** 32) | 0];

export function sourceFor(ownSeed: number | null): Source {
  if (globalSeed === null && ownSeed === null) return Math.random;
  const source = sources.get(ownSeed) ?? sourceFrom([...wordsOf(globalSeed), ...wordsOf(ownSeed)]);
  sources.set(ownSeed, source);
  return source;
}

/**
 * Makes the random ops that follow repeatable; null undoes that. In a notebook it lasts until the end of the cell.
 * The numbers are not those that TensorFlow gives for the same seed.
 * @example tf.random.setSeed(7)
 */
export const setSeed: (seed: number | null) => void = defineOp({
  name: "random.setSeed",
  params: { seed: { convert: seed.convert } },
  spec: null,
  stateful: true,
  run: ({ seed }) => restart(seed),
  origin: fresh,
});
