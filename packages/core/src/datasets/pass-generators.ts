// A seeded stage gives each pass its next order, whether or not that pass is ever read.
import { Philox } from "../kernels/random/philox.ts";
import { numberOf } from "../ops/partition/params.ts";
import { stageSeeds } from "../ops/random/seed.ts";
import { Position } from "../values/random-state.ts";
import { Tensor } from "../values/tensor.ts";
import type { Pull, Stage } from "./stage.ts";

type Open = Stage["open"];
type Orders = Map<Position, number[]>;
type Reading = { readonly stage: Stage; readonly orders: Orders };

/** By a stage's `open`: how many passes have begun, if its seed gives each an order of its own. */
const counts = new WeakMap<Open, Position>();
const caches = new WeakMap<Open, () => boolean>();
/** The iterator that is being read, with the orders that it took when it was made. */
let reading: Reading | undefined;
/** The `OrderLog`s that are open. */
const logs: Orders[] = [];

export const seedsOf = (seed: Tensor | number | null) => stageSeeds(seed instanceof Tensor ? numberOf(seed) : seed);

/** For a stage that is now made: gives each of its passes a generator, which is a new one only if `isRenewed`. */
export function withGenerators(seed: Tensor | number | null, isRenewed: boolean, opener: (bits: Philox) => Open): Open {
  const { pair, isSeeded } = seedsOf(seed);
  const [start, passes] = [Philox.seeded(...pair), new Position(0)];
  if (!isRenewed) return (pass) => opener(start.skipping(0))(pass);
  const open: Open = (pass) => {
    // The seeds of each pass are the next two words of the stage's own sequence.
    const earlier = reading?.orders.get(passes)?.shift() ?? passes.state++;
    for (const orders of logs) orders.set(passes, [...(orders.get(passes) ?? []), earlier]);
    const bits = start.skipping(Math.floor(earlier / 2));
    const words = [bits.next(), bits.next(), bits.next(), bits.next()].slice(2 * (earlier % 2));
    return opener(Philox.seeded(words[0], words[1]))(pass);
  };
  if (isSeeded) counts.set(open, passes);
  return open;
}

/** For a pipeline whose seeds were picked at random, so that any order of it is right. */
export function forgetSeeds(stage: Stage): void {
  counts.delete(stage.open);
  for (const input of stage.inputs) forgetSeeds(input);
}

/** For a stage that reads its input only until it is full. */
export function asCache(isFull: () => boolean, open: Open): Open {
  caches.set(open, isFull);
  return open;
}

export const isEmptyCache = ({ open }: Stage): boolean => caches.get(open)?.() === false;

function isRead({ name, cardinality, call, open }: Stage, at: number): boolean {
  if (caches.get(open)?.()) return false;
  const { weights } = call.args;
  if (name === "sampleFromDatasets") return !Array.isArray(weights) || weights[at] !== 0;
  return cardinality !== 0 || !["repeat", "skip", "take"].includes(name);
}

/** Whether TensorFlow starts a pass over this input as soon as one over the stage, and not when it first reads it. */
function startsAtOnce(stage: Stage, at: number): boolean {
  return isRead(stage, at) && stage.name !== "shuffle" && !(stage.name === "concatenate" && at > 0);
}

/** Makes `pull`, which has not begun, take its orders now. */
export function withOrders(stage: Stage, pull: Pull): Pull {
  const own = { stage, orders: new Map<Position, number[]>() };
  function take(each: Stage): void {
    const passes = counts.get(each.open);
    if (passes) own.orders.set(passes, [...(own.orders.get(passes) ?? []), passes.state++]);
    for (const [at, input] of each.inputs.entries()) if (startsAtOnce(each, at)) take(input);
  }
  whileReading(own, () => take(stage));
  return () => whileReading(own, pull);
}

function whileReading<T>(own: Reading, body: () => T): T {
  const outer = reading;
  reading = own;
  try {
    return body();
  } finally {
    reading = outer;
  }
}

/** The orders that some passes got. An iterator takes them when it is made, so a later `ResourceLog` does not see them. */
export class OrderLog {
  readonly #orders: Orders = new Map();

  during<T>(body: () => T): T {
    logs.push(this.#orders);
    try {
      return body();
    } finally {
      logs.pop();
    }
  }

  /** Returns a function that runs passes over `stage` in the same orders. */
  replayer(stage: Stage): <T>(body: () => T) => T {
    const own = { stage, orders: new Map([...this.#orders].map(([passes, list]) => [passes, [...list]])) };
    return (body) => whileReading(own, body);
  }
}

const holds = (stage: Stage, part: Stage): boolean => stage === part || stage.inputs.some((it) => holds(it, part));

/**
 * For passes that code which is not run would have made: `reads` to their end, and `starts` that are left unread.
 * Where their number is not known, as with null, the next pass calls `refuse`.
 */
export function skipPasses(stage: Stage, reads: number | null, starts: number, refuse: () => void): void {
  const passes = counts.get(stage.open);
  if (reads === null) passes?.lose(refuse);
  else passes?.update((begun) => begun + reads + starts);
  for (const [at, input] of stage.inputs.entries()) {
    if (!isRead(stage, at)) continue;
    // A cache would hold the next order of its input, which is also the one that it gets when it is filled here.
    const unlessCached = () => (reading && holds(reading.stage, stage)) || refuse();
    const isCounted = stage.name !== "repeat" && (startsAtOnce(stage, at) || stage.name === "shuffle");
    if (caches.has(stage.open)) skipPasses(input, null, 0, unlessCached);
    else skipPasses(input, isCounted ? reads : null, startsAtOnce(stage, at) ? starts : 0, refuse);
  }
}
