import type { Args, Op } from "./op.ts";
import { Resource } from "./resource.ts";
import { isTuple, tupleLike } from "./tuple.ts";
import type { Value } from "./value.ts";

/** A resource that stands for a value. An op that is given one gets the value that it has as the op is called. */
export abstract class Readable<V extends Value = Value> extends Resource<V> {
  /** @internal Inside a trace it is symbolic, and each replay reads it again. */
  abstract read(): V;
}

/** A longer list is data. Converting it finds any resource in it. */
const LONGEST_LIST = 64;

const isReadable = (value: unknown): value is Readable => value instanceof Readable;
const readIfNeeded = (value: unknown): unknown => (isReadable(value) ? value.read() : value);

/** The arguments, with values for such resources. An op that only passes values around, as a nest's do, keeps them. */
export function withValuesRead(op: Op, written: Args): Args {
  if (op.spec === null && !op.composed) return written;
  let args = written;
  for (const name in written) {
    const value = written[name];
    if (isReadable(value)) {
      if (name !== "self") args = { ...args, [name]: value.read() };
    } else if (Array.isArray(value) && value.length <= LONGEST_LIST && value.some(isReadable)) {
      const items = value.map(readIfNeeded);
      args = { ...args, [name]: isTuple(value) ? tupleLike(value, items) : items };
    }
  }
  return args;
}
