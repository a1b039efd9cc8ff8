import { isEndless, type PullHook, type Stage, type Value } from "@rowsplit/core/internal";
import { bytesOf } from "../steps/memory-estimate.ts";

/** Far more than a search of an endless dataset needs, and few enough small elements to fit in memory. */
const MOST_READS = 250_000;
const MOST_MEGABYTES = 512;

/** The least time between two measurements of the heap, in milliseconds. */
const MEASURE_EVERY = 100;

/** What an interpreter with memory of its own can tell about it. */
interface Keeper {
  /** How many values the cell's code holds. */
  readonly liveHandles: number;
  /** The memory of its own objects, such as arrays copied from tensors. Takes longer the more there are. */
  heapBytes(): number;
}

function endlessError(amount: string): RangeError {
  return new RangeError(
    `This dataset never ends, and ${amount} read from it in one go. Use \`take\` to keep its first elements.`,
  );
}

/**
 * Spreading a dataset never lets the worker hear Stop, and for an endless one only the loss of every value would end
 * it. This ends it with an error instead. A loop that pauses can be stopped, and so may read for ever.
 */
export class InfiniteDatasetGuard {
  readonly #keeper?: Keeper;
  #heap: { before?: number; due: number } = { due: 0 };
  #reads = 0;
  #given = { bytes: 0, values: 0, heldBefore: 0 };
  /** The buffers that were counted. Rows of one tensor share theirs. */
  readonly #counted = new WeakSet<object>();
  #known?: { stage: Stage; endless: boolean };

  /** With a `keeper`, a loop that keeps nothing may go on. */
  constructor(keeper?: Keeper) {
    this.#keeper = keeper;
    this.paused();
  }

  readonly hook: PullHook = Object.assign(
    (_resumable: boolean, stage?: Stage) => {
      if (stage === undefined || !this.#isEndless(stage) || ++this.#reads <= MOST_READS) return;
      this.paused();
      throw endlessError(`${MOST_READS.toLocaleString("en-US")} elements were`);
    },
    { given: (stage: Stage, leaves: readonly Value[]) => this.#weigh(stage, leaves) },
  );

  paused(): void {
    this.#reads = 0;
    this.#restartWeighing();
  }

  #restartWeighing(): void {
    this.#given = { bytes: 0, values: 0, heldBefore: this.#keeper?.liveHandles ?? 0 };
  }

  #isEndless(stage: Stage): boolean {
    if (this.#known?.stage !== stage) this.#known = { stage, endless: isEndless(stage) };
    return this.#known.endless;
  }

  #weighCopies(keeper: Keeper): void {
    const start = Date.now();
    if (start < this.#heap.due) return;
    const bytes = keeper.heapBytes();
    const [before, end] = [this.#heap.before ?? bytes, Date.now()];
    this.#heap = { before, due: end + Math.max(MEASURE_EVERY, 4 * (end - start)) };
    if (bytes - before > MOST_MEGABYTES * 2 ** 20) throw endlessError(`${MOST_MEGABYTES} MB were`);
  }

  #weigh(stage: Stage, leaves: readonly Value[]): void {
    if (!this.#isEndless(stage)) return;
    if (this.#keeper) this.#weighCopies(this.#keeper);
    const given = this.#given;
    for (const leaf of leaves) given.bytes += bytesOf(leaf, this.#counted);
    given.values += leaves.length;
    if (given.bytes <= MOST_MEGABYTES * 2 ** 20) return;
    const kept = this.#keeper ? this.#keeper.liveHandles - given.heldBefore : given.values;
    this.#restartWeighing();
    if (kept >= given.values / leaves.length / 2) throw endlessError(`${MOST_MEGABYTES} MB were`);
  }
}
