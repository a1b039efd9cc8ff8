// What a message between threads carries: packed values, whose buffers it can give away, and errors.
import type { Diagnosis } from "../errors/diagnosis.ts";
import { InternalError, RowsplitError } from "../errors/errors.ts";
import * as errors from "../errors/public.ts";
import { pack } from "../wire/pack.ts";
import type { Packed } from "../wire/packed.ts";

/** Smaller buffers are copied, which costs little and keeps core's own constants from being given away. */
const SMALLEST_TRANSFER = 4096;

/** Adds the buffers that the message can give away to `buffers`. */
export function packMessage(value: unknown, buffers = new Set<ArrayBufferLike>()): Packed {
  function carry(packed: Packed): Packed {
    if (typeof packed !== "object" || packed === null) return packed;
    if (Array.isArray(packed)) return packed.map(carry);
    if (!(packed instanceof Uint8Array)) return { tag: packed.tag, payload: packed.payload.map(carry) };
    // A message carries the whole buffer behind a view.
    const bytes = packed.length * 2 < packed.buffer.byteLength ? new Uint8Array(packed) : packed;
    if (bytes.length >= SMALLEST_TRANSFER) buffers.add(bytes.buffer);
    return bytes;
  }
  return carry(pack(value));
}

export interface PackedError {
  readonly name: string;
  readonly problem: string;
  readonly diagnosis: Diagnosis;
}

export function packError(error: unknown): PackedError {
  if (error instanceof RowsplitError) return { name: error.name, problem: error.problem, diagnosis: error.diagnosis };
  return { name: "InternalError", problem: `A worker failed: ${error}`, diagnosis: { code: "worker-failed" } };
}

export function unpackError({ name, problem, diagnosis }: PackedError): RowsplitError {
  const Refusal = Object.entries(errors).find(([known]) => known === name)?.[1] ?? InternalError;
  return new Refusal(problem, diagnosis);
}
