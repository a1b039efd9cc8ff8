import { type Source, sourceFrom } from "../../kernels/random.ts";
import { defineOp } from "../../values/define.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";

export interface SeedOption {
  /** Gives this call a sequence of its own, which goes on from call to call until `setSeed` starts it again. */
  seed?: number | null;
}

export const seed = p.optional(p.int);

/** All that makes one draw differ from the last. */
export interface RandomState {
  readonly globalSeed: number | null;
  /** One sequence for each `seed` option, and one for the calls that have none. */
  readonly sources: Map<number | null, Source>;
  /** What the stages of datasets keep from one pass to the next, such as how often they have shuffled. */
  readonly kept: WeakMap<object, unknown>;
}

export function freshRandomState(globalSeed: number | null): RandomState {
  return { globalSeed, sources: new Map(), kept: new WeakMap() };
}

let state = freshRandomState(null);

export function randomState(): RandomState {
  return state;
}

/** Runs `body` on draws of its own, which leave the user's sequences where they were. */
export function withRandomState<T>(own: RandomState, body: () => T): T {
  const outer = state;
  state = own;
  try {
    return body();
  } finally {
    state = outer;
  }
}

function restart(next: number | null): void {
  state = freshRandomState(next);
}

/** Forgets the global seed and how far each sequence has come. */
export function forgetSeed(): void {
  restart(null);
}

/** The high word tells a missing seed from every whole number that a double holds exactly. */
export const seedWords = (number: number | null): number[] =>
  number === null ? [0, 1 << 30] : [number | 0, Math.floor(number / 2 ** 32) | 0];

export function sourceFor(ownSeed: number | null): Source {
  const { globalSeed, sources } = state;
  if (globalSeed === null && ownSeed === null) return Math.random;
  const source = sources.get(ownSeed) ?? sourceFrom([...seedWords(globalSeed), ...seedWords(ownSeed)]);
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
  pythonParams: "...",
  params: { seed: { convert: seed.convert } },
  spec: null,
  stateful: true,
  run: ({ seed }) => restart(seed),
  origin: fresh,
});
