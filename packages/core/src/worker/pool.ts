import type { RecordEntry } from "../formats/tfrecord/cursor.ts";
import type { FileProgress } from "../formats/tfrecord/record-file.ts";
import { mergeSummaries } from "../formats/tfrecord/summary/merge.ts";
import type { Matches, RecordQuery } from "../formats/tfrecord/summary/search.ts";
import type { Summary } from "../formats/tfrecord/summary/types.ts";
import { checkOptions } from "../values/options.ts";
import { wrongKind } from "../values/params.ts";
import { unpacker } from "../wire/unpack.ts";
import type { PoolWorker, Signal } from "./lane.ts";
import type { ArgumentsOf, PoolOps } from "./ops.ts";
import type { PoolFile } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";
import { packMessage } from "./transfer.ts";

export interface JobOptions<Progress> {
  /** Aborting rejects the job at once with the signal's reason. */
  readonly signal?: Signal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Enough to save most of the round trips, and few enough that a read can come between. */
const FILES_IDENTIFIED_AT_ONCE = 32;
const JOB_OPTIONS = ["signal", "onProgress"];

function wholeNumber(value: number, name: string, least = 0): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw wrongKind(name, `a whole number of at least ${least}`, value);
}

function checkFile(file: PoolFile): PoolFile {
  if (typeof file === "string" || file instanceof Uint8Array || typeof file?.arrayBuffer === "function") return file;
  throw wrongKind("file", "a `File`, a `Blob`, a `Uint8Array` or a name", file);
}

function nameOf(file: PoolFile, position: number): string {
  return typeof file === "string" ? file : (("name" in file ? file.name : undefined) ?? `file ${position}`);
}

/**
 * Runs ops and reads TFRecord files in workers, each started when it is first needed.
 * @example
 * const pool = new WorkerPool(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
 * const sums = await pool.call("reduceSum", [tf.ragged.constant([[1, 2], [3]]), { axis: 1 }]);
 * const { records, keys } = await pool.summarize([file]);
 */
export class WorkerPool {
  readonly #scheduler: Scheduler;

  /** `createWorker` starts a worker whose script calls `serve`. There are at most `size` of them, 2 unless given. */
  constructor(createWorker: () => PoolWorker, options: { size?: number } = {}) {
    checkOptions("WorkerPool", options, ["size"]);
    if (typeof createWorker !== "function")
      throw wrongKind("createWorker", "a function that starts a worker", createWorker);
    this.#scheduler = new Scheduler(createWorker, wholeNumber(options.size ?? 2, "size", 1));
  }

  /**
   * Runs one op. The arguments are copied and stay usable. Aborting ends the worker, and a new one takes its place.
   * @example await pool.call("RaggedTensor.toTensor", [rt, { defaultValue: -1 }])
   */
  async call<Name extends keyof PoolOps>(
    op: Name,
    args: ArgumentsOf<PoolOps[Name]>,
    options: { signal?: Signal } = {},
  ): Promise<ReturnType<PoolOps[Name]>> {
    checkOptions("call", options, ["signal"]);
    if (!Array.isArray(args)) throw wrongKind("args", "a list of the op's arguments", args);
    return unpacker()(await this.#scheduler.call(op, packMessage(args), options.signal)) as ReturnType<PoolOps[Name]>;
  }

  /**
   * Reads whole files, one to a worker, and says what they hold together. Progress is the summary so far. Damage is
   * part of the summary, not a rejection.
   * @example await pool.summarize(shards, { onProgress: ({ records }) => console.log(records) })
   */
  async summarize(files: readonly PoolFile[], options: JobOptions<Summary> = {}): Promise<Summary> {
    checkOptions("summarize", options, JOB_OPTIONS);
    if (!Array.isArray(files)) throw wrongKind("files", "a list of files", files);
    const { signal, onProgress } = options;
    const names = files.map(checkFile).map(nameOf);
    // Progress names every file, so each one's size and compression must be known before the first is scanned.
    const parts = onProgress === undefined ? [] : await this.#identify(files, names, signal);
    let failure: { error: unknown } | null = null;
    let quietUntil = 0;
    const stopIfFailed = (): void => {
      if (failure !== null) throw failure.error;
    };
    // A summary holds the count of every label, so those of thousands of shards are joined as soon as their order allows.
    const finished = new Set<number>();
    let [joined, joinedCount] = [mergeSummaries([]), 0];
    const join = (at: number): void => {
      for (finished.add(at); finished.delete(joinedCount); delete parts[joinedCount++])
        joined = mergeSummaries([joined, parts[joinedCount]]);
    };
    const report = (at: number, part: Summary): void => {
      stopIfFailed();
      parts[at] = part;
      const began = Date.now();
      if (onProgress === undefined || began < quietUntil) return;
      onProgress(mergeSummaries([joined, ...parts.slice(joinedCount)]));
      // Merging many shards takes a while, and may have only a tenth of the caller's thread.
      quietUntil = began + 10 * (Date.now() - began);
    };
    const scans = files.map(async (file, at) => {
      const watch = { signal, onProgress: (part: Summary) => report(at, part) };
      try {
        report(at, await this.#scheduler.scan(file, { type: "summarize", name: names[at] }, watch, stopIfFailed));
        join(at);
      } catch (error) {
        failure ??= { error };
        throw error;
      }
    });
    await Promise.all(scans);
    return joined;
  }

  /**
   * Up to `count` records from the index `start` on, with a `Damage` in the place of each bad one. It does not wait
   * for a scan to end, and jumps straight to any part that has been read before.
   * @example const [first] = await pool.read(file, 0, 10)
   */
  async read(
    file: PoolFile,
    start: number,
    count: number,
    options: JobOptions<FileProgress> = {},
  ): Promise<RecordEntry[]> {
    checkOptions("read", options, JOB_OPTIONS);
    const task = { type: "read", start: wholeNumber(start, "start"), count: wholeNumber(count, "count") } as const;
    return this.#scheduler.lookUp(checkFile(file), task, options);
  }

  /**
   * The indexes of up to `limit` matching records, 100 unless given, from the index `start` on.
   * @example await pool.search(file, { key: "score", missing: true })
   */
  async search(
    file: PoolFile,
    query: RecordQuery,
    options: JobOptions<FileProgress> & { start?: number; limit?: number } = {},
  ): Promise<Matches> {
    checkOptions("search", options, ["start", "limit", ...JOB_OPTIONS]);
    const { start = 0, limit = 100 } = options;
    const task = {
      type: "search",
      query,
      start: wholeNumber(start, "start"),
      limit: wholeNumber(limit, "limit"),
    } as const;
    return this.#scheduler.lookUp(checkFile(file), task, options);
  }

  /** Ends the workers, and rejects every job that is unfinished. */
  close(): void {
    this.#scheduler.close();
  }

  async #identify(files: readonly PoolFile[], names: readonly string[], signal?: Signal): Promise<Summary[]> {
    const parts: Summary[] = [];
    while (parts.length < files.length) {
      const asked = files.slice(parts.length, parts.length + FILES_IDENTIFIED_AT_ONCE).map((file, at) => {
        const task = { type: "identify", name: names[parts.length + at] } as const;
        return this.#scheduler.lookUp<never, Summary>(file, task, { signal });
      });
      parts.push(...(await Promise.all(asked)));
    }
    return parts;
  }
}
