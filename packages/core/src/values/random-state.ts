// What tells one random op in a traced function from another. TensorFlow gives each its own seeds and its own sequence.
import { Resource } from "./resource.ts";

/** How many blocks of one random sequence have been used. */
export class Position extends Resource<number> {
  get [Symbol.toStringTag](): string {
    return "Position";
  }
}

/**
 * A place where ops run: eager code, one stage in one iteration of a pipeline, or one traced call inside another place.
 * It only ever gains places and positions that start at 0, so all its state is in those positions.
 */
export class Site {
  readonly #calls = new WeakMap<object, Site>();
  readonly #inputs: Site[] = [];
  readonly #positions = new Map<string, Position>();

  ofCall(call: object): Site {
    if (!this.#calls.has(call)) this.#calls.set(call, new Site());
    return this.#calls.get(call) as Site;
  }

  ofInput(at: number): Site {
    this.#inputs[at] ??= new Site();
    return this.#inputs[at];
  }

  position(sequence: string): Position {
    if (!this.#positions.has(sequence)) this.#positions.set(sequence, new Position(0));
    return this.#positions.get(sequence) as Position;
  }
}

/** The last call of `setSeed`. */
export interface Seeding {
  readonly globalSeed: number | null;
  /** How many op seeds the global one has handed out. */
  readonly handedOut: Position;
  /** Where eager ops and `tf.function`s run. */
  readonly site: Site;
}

class GlobalSeed extends Resource<Seeding> {
  get [Symbol.toStringTag](): string {
    return "GlobalSeed";
  }
}

export const seeding = new GlobalSeed({ globalSeed: null, handedOut: new Position(0), site: new Site() });

/** The seeds of a traced function, at one point in it. */
export interface TraceSeeds {
  /** Filled in by the first random op, so that a function without one does not depend on the global seed. */
  shared: { globalSeed?: number | null; unseeded?: { readonly key: number; readonly position: Position } };
  /** The seed of the next op that has none of its own. */
  nextOpSeed: number;
}

/** What is running: a function that is being traced, a stage, or a traced call inside another frame. */
export class Frame {
  /** Null where a random op would be an eager one. */
  readonly seeds: TraceSeeds | null;
  /** How many draws it has made, which tells the parts of a composed op apart. */
  draws = 0;
  readonly #findSite: () => Site;
  #site?: Site;

  constructor(findSite: () => Site, seeds: TraceSeeds | null = null) {
    this.#findSite = findSite;
    this.seeds = seeds;
  }

  get site(): Site {
    this.#site ??= this.#findSite();
    return this.#site;
  }
}

/** Null in eager code. */
let frame: Frame | null = null;

export function currentFrame(): Frame | null {
  return frame;
}

/** Returns the frame that it replaces. */
export function enterFrame(next: Frame | null): Frame | null {
  const outer = frame;
  frame = next;
  return outer;
}

export function inFrame<T>(next: Frame | null, body: () => T): T {
  const outer = enterFrame(next);
  try {
    return body();
  } finally {
    frame = outer;
  }
}

/** Runs `body`, which traces a function, with op seeds that count from 0. */
export function tracingSeeds<T>(body: () => T): T {
  const shared = { globalSeed: frame?.seeds?.shared.globalSeed };
  return inFrame(new Frame(() => new Site(), { shared, nextOpSeed: 0 }), body);
}

/** The seeds as they stand, to be kept with a call that is being traced. */
export function seedsNow(): TraceSeeds | null {
  return frame?.seeds ? { ...frame.seeds } : null;
}

/** Notes that a random op with this seed of its own was traced. */
export function reserveSeed(ownSeed: unknown): void {
  const seeds = frame?.seeds;
  if (!seeds) return;
  const { shared } = seeds;
  if (shared.globalSeed === undefined) shared.globalSeed = seeding.state.globalSeed;
  if (ownSeed !== null) return;
  if (shared.globalSeed !== null) seeds.nextOpSeed++;
  // Chosen now, so that a preview of a pipeline draws what the next loop over it will.
  else shared.unseeded ??= { key: Math.floor(Math.random() * 2 ** 53), position: new Position(0) };
}

/** Runs `body`, which replays `call`, on the seeds that it was traced with. */
export function replaying<T>(call: object, seeds: TraceSeeds | null, body: () => T): T {
  const outer = frame;
  return inFrame(new Frame(() => (outer ?? seeding.state).site.ofCall(call), seeds && { ...seeds }), body);
}
