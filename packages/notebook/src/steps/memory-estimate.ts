import { Level, Value } from "@rowsplit/core/internal";

const DEEPEST = 8;
/** A longer list is estimated from this many of its items. */
const SAMPLE = 16;

/** Leaves out the buffers in `counted`, and adds the others to it. */
export function bytesOf(part: unknown, counted = new WeakSet<object>(), depth = 0): number {
  if (typeof part !== "object" || part === null || depth > DEEPEST) return 0;
  // A view keeps its whole buffer alive.
  if (ArrayBuffer.isView(part))
    return counted.has(part.buffer) ? 0 : counted.add(part.buffer) && part.buffer.byteLength;
  if (part instanceof Level) return part.length === null ? part.splits.byteLength : 0;
  if (part instanceof Value) return part.placeholder === null ? bytesOf(part.contents, counted, depth + 1) : 0;
  const items = Array.isArray(part) ? part : Object.values(part);
  const sampled = Math.min(items.length, SAMPLE);
  let bytes = 0;
  for (let at = 0; at < sampled; at++) bytes += bytesOf(items[at], counted, depth + 1);
  return sampled === 0 ? 0 : (bytes * items.length) / sampled;
}

function bytesOfValue(value: Value): number {
  const contents = value.placeholder ?? value.contents;
  return ArrayBuffer.isView(contents) ? contents.buffer.byteLength : bytesOf(value);
}

/** How much memory some steps keep alive. A value that several of them hold counts once. */
export class MemoryEstimate {
  bytes = 0;
  readonly #held = new Map<Value, { holders: number; bytes: number }>();

  hold(values: readonly Value[]): void {
    for (const value of values) {
      const entry = this.#held.get(value) ?? { holders: 0, bytes: bytesOfValue(value) };
      if (entry.holders++ > 0) continue;
      this.#held.set(value, entry);
      this.bytes += entry.bytes;
    }
  }

  release(values: readonly Value[]): void {
    for (const value of values) {
      const entry = this.#held.get(value);
      if (entry === undefined || --entry.holders > 0) continue;
      this.#held.delete(value);
      this.bytes -= entry.bytes;
    }
  }

  sizeOf(values: readonly Value[]): number {
    return values.reduce((sum, value) => sum + (this.#held.get(value)?.bytes ?? 0), 0);
  }
}
