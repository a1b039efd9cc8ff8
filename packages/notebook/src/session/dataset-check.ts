// One run of Check all, and the files that can be made of what it found.
import {
  type CheckProgress,
  isEndless,
  type Stage,
  type StageInfo,
  stagesOf,
  startCheck,
} from "@rowsplit/core/internal";
import { describeFindings, describeFound, listOfCheck } from "@rowsplit/pictures/describe";
import { pipelineFailure, placeFinding } from "./call-places.ts";
import type { CheckReport } from "./protocol.ts";
import { seededRandom, withRandom } from "./random.ts";

const SLICE_MILLISECONDS = 40;

/** The last stage of known length tells it, unless a `repeat` passes that stage's length again and again. */
function shareOf(infos: readonly StageInfo[], { tallies }: CheckProgress): number | undefined {
  const counted = infos.findLastIndex(({ cardinality }) => cardinality > 0);
  const repeats = infos.slice(counted + 1).some(({ name }) => name === "repeat");
  if (counted === -1 || (repeats && !isEndless(infos[infos.length - 1].stage))) return undefined;
  return Math.min(1, (tallies[counted].made + tallies[counted].errors) / infos[counted].cardinality);
}

export class DatasetCheck {
  readonly #cellId: string;
  readonly #infos: readonly StageInfo[];
  readonly #advance: ReturnType<typeof startCheck>;
  readonly #random = seededRandom(0);
  #progress: CheckProgress | undefined;
  /** The downloads under way, by the file that each copies. */
  readonly #downloads = new Map<string | undefined, Iterator<Uint8Array | string> | undefined>();

  constructor(cellId: string, last: Stage) {
    this.#cellId = cellId;
    this.#infos = stagesOf(last);
    this.#advance = startCheck(last);
  }

  /** The first failure of each cause so far. */
  get errors(): CheckProgress["errors"] {
    return this.#progress?.errors ?? [];
  }

  nextSlice(): CheckReport {
    const deadline = Date.now() + SLICE_MILLISECONDS;
    const progress = withRandom(this.#random, () => this.#advance({ due: () => Date.now() > deadline }));
    this.#progress = progress;
    const { status, error, read, tallies } = progress;
    const [made, share] = [tallies[tallies.length - 1].made, shareOf(this.#infos, progress)];
    const findings = describeFindings(progress.findings, this.#infos, placeFinding);
    return {
      progress: { status, read, made, share, findings, ...describeFound(progress) },
      // It is drawn above the pipeline, where it would push the button that cancels the check away.
      failure: error && status !== "paused" ? pipelineFailure(error, this.#cellId) : undefined,
    };
  }

  /** The next piece of the list, or of the copy of `file`; null after the last. */
  nextPiece(file: string | undefined, restart: boolean): Uint8Array | string | null | undefined {
    const progress = this.#progress;
    if (restart && progress) {
      const pieces =
        file === undefined ? listOfCheck(progress) : progress.files.find((bad) => bad.file === file)?.copy();
      this.#downloads.set(file, pieces?.[Symbol.iterator]());
    }
    const next = this.#downloads.get(file)?.next();
    if (next?.done) this.#downloads.delete(file);
    // A view would take all of its buffer along to the page.
    return next && (next.done ? null : next.value.slice());
  }
}
