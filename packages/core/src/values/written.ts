// A call that runs later keeps its arguments as they were written, since converted ones cannot always be written again.
import type { Args } from "./op.ts";
import { valuesIn } from "./walk.ts";

const written = new WeakMap<Args, Args>();

export function keepWritten(converted: Args, given: Args): void {
  written.set(converted, given);
}

/** For a replayed call that is traced again as a part of another function. */
export function passWritten(from: Args, to: Args): void {
  const given = written.get(from);
  if (given) written.set(to, given);
}

const mayBeStale = (value: unknown): boolean =>
  typeof value === "function" || valuesIn(value).some(({ placeholder }) => placeholder !== null);

/** The arguments that the call was given: constants as written, and functions and symbolic values as it has them now. */
export function writtenArgs({ args, tracedArgs }: { args: Args; tracedArgs?: Args }): Args | undefined {
  const given = written.get(tracedArgs ?? args);
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return given && Object.fromEntries(entries.map(([name, value]) => [name, mayBeStale(value) ? args[name] : value]));
}
