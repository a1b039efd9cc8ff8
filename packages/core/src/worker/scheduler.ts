import { FailedPreconditionError } from "../errors/errors.ts";
import type { Packed } from "../wire/packed.ts";
import { abortable, Lane, type PoolWorker, type Signal } from "./lane.ts";
import type { FileTask, PoolFile } from "./protocol.ts";

/** What a job hears when its worker was ended to cancel another. It starts again. */
const INTERRUPTED = Symbol("interrupted");

export interface Watch<Progress> {
  readonly signal?: Signal;
  /** Throwing stops the job. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Shares out workers. Ops and whole scans wait for one of their own; reads slip in between the slices of a scan. */
export class Scheduler {
  readonly #lanes: readonly Lane[];
  readonly #free: Lane[];
  readonly #queue: ((lane: Lane) => void)[] = [];
  /** Which worker has each file's index. */
  readonly #homes = new Map<number | string, Lane>();
  readonly #fileIds = new WeakMap<object, number>();
  #serial = 0;
  #closed: Error | null = null;

  constructor(createWorker: () => PoolWorker, size: number) {
    this.#lanes = Array.from({ length: size }, () => new Lane(createWorker));
    this.#free = [...this.#lanes];
  }

  call(op: string, args: Packed, signal: Signal | undefined): Promise<Packed> {
    return this.#alone(signal, async (lane) => {
      // A kernel cannot pause, so only ending its worker stops it.
      const interrupt = (): void => lane.stop(INTERRUPTED);
      signal?.addEventListener("abort", interrupt);
      try {
        return await lane.ask((service) => service.call(op, args));
      } finally {
        signal?.removeEventListener("abort", interrupt);
      }
    });
  }

  /** `onStart` may throw to give up the turn. */
  scan<Progress, Result>(file: PoolFile, task: FileTask, watch: Watch<Progress>, onStart: () => void): Promise<Result> {
    return this.#alone(watch.signal, (lane) => {
      onStart();
      return this.#runJob(lane, file, task, watch);
    });
  }

  lookUp<Progress, Result>(file: PoolFile, task: FileTask, watch: Watch<Progress>): Promise<Result> {
    const lane = this.#homes.get(this.#idOf(file)) ?? this.#free[0] ?? this.#lanes[0];
    return abortable(this.#runJob(lane, file, task, watch), watch.signal);
  }

  close(): void {
    this.#closed ??= new FailedPreconditionError("This pool is closed.", {
      code: "pool-closed",
      fix: "Make a new `WorkerPool`.",
    });
    for (const lane of this.#lanes) lane.stop(this.#closed);
  }

  #checkWanted(signal: Signal | undefined): void {
    if (signal?.aborted) throw signal.reason;
    if (this.#closed !== null) throw this.#closed;
  }

  #idOf(file: PoolFile): number | string {
    if (typeof file === "string") return file;
    if (!this.#fileIds.has(file)) this.#fileIds.set(file, this.#serial++);
    return this.#fileIds.get(file) as number;
  }

  #alone<Result>(signal: Signal | undefined, work: (lane: Lane) => Promise<Result>): Promise<Result> {
    const inTurn = async (): Promise<Result> => {
      const lane = this.#free.shift() ?? (await new Promise<Lane>((resolve) => this.#queue.push(resolve)));
      try {
        this.#checkWanted(signal);
        return await work(lane);
      } finally {
        const next = this.#queue.shift();
        if (next === undefined) this.#free.unshift(lane);
        else next(lane);
      }
    };
    return abortable(inTurn(), signal);
  }

  async #runJob<Progress, Result>(lane: Lane, file: PoolFile, task: FileTask, watch: Watch<Progress>): Promise<Result> {
    const [job, fileId] = [this.#serial++, this.#idOf(file)];
    this.#homes.set(fileId, lane);
    const ask: Lane["ask"] = (request) => {
      this.#checkWanted(watch.signal);
      return lane.ask(request);
    };
    try {
      // Bytes are copied on their way to a worker, so they are sent only if it lacks them.
      const known = await ask((service) => service.begin(job, task, fileId));
      if (!known) await ask((service) => service.begin(job, task, fileId, file));
      for (;;) {
        const { done, value } = await ask((service) => service.advance(job));
        this.#checkWanted(watch.signal);
        if (done) return value as Result;
        watch.onProgress?.(value as Progress);
      }
    } catch (error) {
      if (error !== INTERRUPTED) throw error;
      return this.#runJob(lane, file, task, watch);
    } finally {
      lane.drop(job);
    }
  }
}
