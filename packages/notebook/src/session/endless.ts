import { isEndless, type PullHook, type Stage } from "@rowsplit/core/internal";

/** Far more than a search of an endless dataset needs, and few enough elements to fit in memory. */
const MOST_READS = 250_000;

/**
 * Spreading a dataset never lets the worker hear Stop, and for an endless one only the loss of every value would end
 * it. This ends it with an error instead. A loop that pauses can be stopped, and so may read for ever.
 */
export class EndlessGuard {
  #reads = 0;
  #known?: { stage: Stage; endless: boolean };

  readonly hook: PullHook = (_resumable, stage) => {
    if (stage === undefined) return;
    if (this.#known?.stage !== stage) this.#known = { stage, endless: isEndless(stage) };
    if (!this.#known.endless || ++this.#reads <= MOST_READS) return;
    this.#reads = 0;
    throw new RangeError(
      `This dataset never ends, and ${MOST_READS.toLocaleString("en-US")} elements were read from it in one go. Use \`take\` to keep its first elements.`,
    );
  };

  paused(): void {
    this.#reads = 0;
  }
}
