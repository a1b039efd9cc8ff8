// The one door between the languages. Each side sends packed values, and names the other's objects by number:
// Python holds handles, which it gives back when its wrappers die, and JavaScript has references, which Python keeps alive.
import * as tf from "@rowsplit/core";
import { isStackOverflow, isTracing, type Packed, tagged, unrecorded } from "@rowsplit/core/internal";
import { spellInPython } from "../names/spell.ts";
import { Codec } from "./codec.ts";
import { PythonError, PythonExit } from "./foreign.ts";
import { helperNamed } from "./helpers.ts";
import type { Parcels } from "./parcels.ts";

/** What Python has let go since its last message: handles, and references as negative numbers. */
type Released = number[];
type Request = [Released, helper: string, args: Packed[], quiet: boolean];
type Raised = [reference: number, name: string, message: string, isError: boolean, original: Packed, diagnosis: Packed];
type Reply = [Released, value: Packed, raised: Raised | null];

/** The binding's own refusal becomes one of core's, so that a dataset says where it arose and a picture can show it. */
function standIn(name: string, message: string, isError: boolean, diagnosis: tf.Diagnosis | null): unknown {
  if (!isError) return new PythonExit(name, message);
  const Refusal = (tf.errors as Record<string, typeof tf.errors.RowsplitError | undefined>)[name];
  if (diagnosis === null) return new PythonError(name, message);
  const problem = diagnosis.fix ? message.slice(0, -diagnosis.fix.length - 1) : message;
  return Refusal ? new Refusal(problem, diagnosis) : Object.assign(new PythonError(name, message), { diagnosis });
}

export class Bridge {
  readonly #held = new Map<number, unknown>();
  /** The Python exception that an error was thrown for, so that it comes out of a callback as it went in. */
  readonly #exceptions = new WeakMap<object, number>();
  readonly #codec: Codec;
  readonly #parcels: Parcels;
  /** The calls to Python that it has yet to fetch. */
  readonly #waiting: Packed[] = [];
  #handles = 0;
  #depth = 0;
  /** Python's `serve`, set once it is imported. It fetches a call, and gives the parcel with its reply. */
  serve: () => number = () => 0;

  constructor(parcels: Parcels) {
    this.#parcels = parcels;
    this.#codec = new Codec({
      held: (handle) => this.#held.get(handle),
      hold: (value) => this.#hold(value),
      callPython: (reference, args) => this.call(reference, args),
      reprOf: (reference) => this.call("_rowsplit.bridge.kinds:repr_of_reference", [reference]) as string,
    });
  }

  /** How many objects Python holds. */
  get liveHandles(): number {
    return this.#held.size;
  }

  #hold(value: unknown): number {
    this.#held.set(++this.#handles, value);
    return this.#handles;
  }

  #release(released: Released): void {
    for (const number of released) {
      if (number > 0) this.#held.delete(number);
      else this.#codec.forget(-number);
    }
  }

  #thrown(error: unknown): Packed {
    const reference = this.#exceptions.get(error as object) ?? null;
    const held = tagged("handle", this.#hold(error), "Handle");
    if (error instanceof tf.errors.RowsplitError) {
      const cause = this.#exceptions.get(error.cause as object) ?? null;
      const { fix } = error.diagnosis;
      const diagnosis = this.#codec.encode({ ...error.diagnosis, ...(fix && { fix: spellInPython(fix) }) });
      return [reference, held, error.name, spellInPython(error.message), diagnosis, cause];
    }
    if (isStackOverflow(error)) return [reference, held, "RecursionError", error.message];
    // Python's stack may run out just as core calls back, before our handler is in place. Then Pyodide reports it.
    if (error instanceof Error && Reflect.get(error, "type") === "RecursionError")
      return [reference, held, "RecursionError", "Stack overflow"];
    // Anything else is a fault of ours, or the host unwinding the stack, which `except Exception` must not stop.
    const isFault = error instanceof TypeError || error instanceof RangeError || error instanceof PythonError;
    return isFault ? [reference, held, "RuntimeError", error.message] : [reference, held, "Unwinding", ""];
  }

  /** Answers a call from Python. It never throws, since an exception cannot unwind Python's stack. */
  readonly answer = (parcel: number): void => {
    let released: Released = [];
    this.#depth++;
    try {
      const request = this.#parcels.take(parcel) as Request;
      const [, name, args, quiet] = request;
      released = request[0];
      const run = (): unknown => helperNamed(name)(...(this.#codec.decode(args) as never[]));
      this.#parcels.put(parcel, this.#codec.encode(quiet ? unrecorded(run) : run()));
    } catch (error) {
      this.#parcels.put(parcel, tagged("thrown", this.#thrown(error)));
    } finally {
      if (--this.#depth === 0 && this.#codec.origins.size > 0) this.#codec.origins.clear();
      this.#release(released);
    }
  };

  readonly fetch = (parcel: number): void => this.#parcels.put(parcel, this.#waiting.pop());

  #errorOf([reference, name, message, isError, original, diagnosis]: Raised): unknown {
    const facts = this.#codec.decode(diagnosis) as tf.Diagnosis | null;
    const error = original === null ? standIn(name, message, isError, facts) : this.#codec.decode(original);
    if (typeof error === "object" && error !== null) this.#exceptions.set(error, reference);
    return error;
  }

  /** Calls the function behind a reference, or the one at `module:name`. An error that core threw comes out as the very same object. */
  call(target: number | string, args: readonly unknown[]): unknown {
    this.#waiting.push([target, this.#codec.encode([...args]), isTracing()]);
    const [released, value, raised] = this.#parcels.take(this.serve()) as Reply;
    try {
      if (raised !== null) throw this.#errorOf(raised);
      return this.#codec.decode(value);
    } finally {
      this.#release(released);
    }
  }
}
