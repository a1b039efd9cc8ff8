import { expose, transfer } from "comlink";
import { NotFoundError } from "../errors/errors.ts";
import { quote } from "../errors/words.ts";
import { type ByteSource, blobSource, bytesSource } from "../formats/streams/source.ts";
import { RecordFile, type Sliced } from "../formats/tfrecord/record-file.ts";
import { unreadSummary } from "../formats/tfrecord/summary/merge.ts";
import { search } from "../formats/tfrecord/summary/search.ts";
import { summarize } from "../formats/tfrecord/summary/summarize.ts";
import { unpacker } from "../wire/unpack.ts";
import { runOp } from "./ops.ts";
import { endpointOf, type FileTask, type Outcome, type PoolFile, type Port, type Service } from "./protocol.ts";
import { packError, packMessage } from "./transfer.ts";

const SLICE_MS = 30;
/** The index of a large compressed file takes about 10 MB. */
const FILES_KEPT = 8;

export interface ServeOptions {
  /** A browser worker's own scope unless given. In Node, pass `parentPort`. */
  readonly port?: Port;
  /** Opens a file that the pool was given by name; null if there is none. */
  readonly open?: (name: string) => ByteSource | null;
}

/** `work` adds to `buffers` whatever its result can give away. */
function outcome<Value>(work: (buffers: Set<ArrayBufferLike>) => Value): Outcome<Value> {
  const buffers = new Set<ArrayBufferLike>();
  try {
    return transfer({ value: work(buffers) }, [...buffers] as never[]);
  } catch (error) {
    return { error: packError(error) };
  }
}

function sourceOf(file: PoolFile, open: ServeOptions["open"]): ByteSource {
  if (typeof file !== "string") return file instanceof Uint8Array ? bytesSource(file) : blobSource(file);
  const source = open?.(file);
  if (source) return source;
  throw new NotFoundError(`The worker has no file named ${quote(file)}.`, {
    code: "file-not-found",
    fix: open ? "Check the name." : "Pass a `File` or bytes, or give `serve` an `open` function.",
  });
}

function* workOf(task: FileTask, file: RecordFile): Sliced<unknown, unknown> {
  switch (task.type) {
    case "identify":
      return unreadSummary(task.name, file.source.size, file.compression);
    case "summarize":
      return yield* summarize(file, task.name);
    case "read":
      return yield* file.read(task.start, task.count);
    case "search":
      return yield* search(file, task.query, task.start, task.limit);
  }
}

/**
 * Makes the current worker one of a pool's. It loads nothing more, so it also works in a bundled classic worker.
 * @example
 * // worker.ts
 * import { serve } from "@rowsplit/core/worker";
 * serve();
 */
export function serve({ port = globalThis as unknown as Port, open }: ServeOptions = {}): void {
  const files = new Map<number | string, RecordFile>();
  const jobs = new Map<number, { task: FileTask; work: Sliced<unknown, unknown> }>();
  const service: Service = {
    call: (op, args) => outcome((buffers) => packMessage(runOp(op, unpacker()(args) as unknown[]), buffers)),
    begin: (job, task, fileId, given) =>
      outcome(() => {
        // Two jobs that start together both send the file, and must still share one index.
        const file = files.get(fileId) ?? (given === undefined ? undefined : new RecordFile(sourceOf(given, open)));
        if (file === undefined) return false;
        // A map keeps its keys in order of insertion, so the first is the one used longest ago.
        files.delete(fileId);
        files.set(fileId, file);
        if (files.size > FILES_KEPT) files.delete([...files.keys()][0]);
        jobs.set(job, { task, work: workOf(task, file) });
        return true;
      }),
    advance: (job) =>
      outcome((buffers) => {
        const { task, work } = jobs.get(job) as NonNullable<ReturnType<typeof jobs.get>>;
        const deadline = Date.now() + SLICE_MS;
        let step = work.next();
        while (!step.done && Date.now() < deadline) step = work.next();
        if (!step.done) return { done: false, value: step.value() };
        if (task.type === "read")
          for (const { bytes } of step.value as { bytes?: Uint8Array }[]) if (bytes?.length) buffers.add(bytes.buffer);
        return { done: true, value: step.value };
      }),
    drop: (job) =>
      outcome(() => {
        jobs.delete(job);
        return null;
      }),
  };
  expose(service, endpointOf(port));
}
