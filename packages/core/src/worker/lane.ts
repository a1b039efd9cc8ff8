import { type Remote, wrap } from "comlink";
import { InternalError } from "../errors/errors.ts";
import { endpointOf, type Outcome, type Port, type Service } from "./protocol.ts";
import { unpackError } from "./transfer.ts";

/** A browser's `Worker` or Node's, whose script calls `serve`. */
export type PoolWorker = Port & { terminate(): unknown };

/** The part of an `AbortSignal` that a pool uses. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** Settles as `promise` does, unless `signal` aborts first. */
export function abortable<Value>(promise: Promise<Value>, signal: Signal | undefined): Promise<Value> {
  if (signal === undefined) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}

/** One place in a pool. Its worker starts on first use, and again after it was stopped. */
export class Lane {
  readonly #createWorker: () => PoolWorker;
  #running: { worker: PoolWorker; service: Remote<Service> } | null = null;
  readonly #waiting = new Set<(reason: unknown) => void>();

  constructor(createWorker: () => PoolWorker) {
    this.#createWorker = createWorker;
  }

  async ask<Value>(request: (service: Remote<Service>) => Promise<Outcome<Value>>): Promise<Value> {
    const { service } = this.#running ?? this.#start();
    const answer = await new Promise<Outcome<Value>>((resolve, reject) => {
      this.#waiting.add(reject);
      request(service)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
    if ("error" in answer) throw unpackError(answer.error);
    return answer.value;
  }

  /** Tells the worker, if there still is one, that a job is over. */
  drop(job: number): void {
    this.#running?.service.drop(job);
  }

  /** Ends the worker, and rejects what it was asked with `reason`. */
  stop(reason: unknown): void {
    this.#running?.worker.terminate();
    this.#running = null;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #start(): { service: Remote<Service> } {
    const worker = this.#createWorker();
    const failed = (event: unknown): void => {
      if (this.#running?.worker !== worker) return;
      const detail = (event as { message?: string } | null)?.message ?? "it gave no reason";
      this.stop(
        new InternalError(`A worker of the pool stopped: ${detail}.`, {
          code: "worker-failed",
          fix: "Check that its script loads and calls `serve()`.",
        }),
      );
    };
    if ("on" in worker) for (const type of ["error", "exit"]) worker.on(type, failed);
    else worker.addEventListener("error", failed);
    this.#running = { worker, service: wrap<Service>(endpointOf(worker)) };
    return this.#running;
  }
}
