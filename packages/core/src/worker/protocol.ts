import type { Endpoint } from "comlink";
import type { BlobLike } from "../formats/streams/source.ts";
import type { RecordQuery } from "../formats/tfrecord/summary/search.ts";
import type { Packed } from "../wire/packed.ts";
import type { PackedError } from "./transfer.ts";

/** A `File` or `Blob`, bytes, or a name that the `open` of `serve` knows, such as a path in Node. */
export type PoolFile = BlobLike | Uint8Array | string;

/** Either end of a worker's channel, in a browser or in Node. */
export type Port = { postMessage(message: unknown): void } & (
  | { addEventListener(type: string, listener: (event: unknown) => void): void }
  | { on(type: string, listener: (data: unknown) => void): unknown }
);

export type FileTask =
  | { readonly type: "identify" | "summarize"; readonly name: string }
  | { readonly type: "read"; readonly start: number; readonly count: number }
  | { readonly type: "search"; readonly query: RecordQuery; readonly start: number; readonly limit: number };

export type Outcome<Value> = { readonly value: Value } | { readonly error: PackedError };

/** What a worker offers. The pool pulls each slice of a job, so stopping a job is only a matter of not asking. */
export interface Service {
  call(op: string, args: Packed): Outcome<Packed>;
  /** Answers false if it does not know `fileId`, and must be asked again with the file. */
  begin(job: number, task: FileTask, fileId: number | string, file?: PoolFile): Outcome<boolean>;
  /** Gives the job's progress, or its result once it is done. */
  advance(job: number): Outcome<{ done: boolean; value: unknown }>;
  drop(job: number): Outcome<null>;
}

type Listener = (event: unknown) => void;

/** Node's ports are event emitters, which comlink cannot listen to. */
export function endpointOf(port: Port): Endpoint {
  if (!("on" in port)) return port as unknown as Endpoint;
  const listeners = new Set<Listener>();
  port.on("message", (data) => {
    for (const listener of listeners) listener({ data });
  });
  return {
    postMessage: port.postMessage.bind(port),
    addEventListener: (_: string, listener: unknown) => listeners.add(listener as Listener),
    removeEventListener: (_: string, listener: unknown) => listeners.delete(listener as Listener),
  };
}
