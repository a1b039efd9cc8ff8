import * as tf from "@rowsplit/core";
import { isPlainObject, namedTupleTypeOf, tupleOf, valuesIn } from "@rowsplit/core/internal";
import { PythonMapping, PythonObject, untyped } from "./bridge/foreign.ts";
import type { Binding } from "./install.ts";

export interface RunResult {
  /** The last expression, as core's values in arrays, tuples and objects. Any other Python object is its `repr`. */
  readonly value: unknown;
  readonly stdout: string;
}

export interface Python {
  /**
   * Runs `source` with the globals that earlier runs left. It rejects with an error whose `name` is the Python class,
   * and which has `diagnosis` if it is one of Rowsplit's refusals, `traceback` and `stdout`.
   */
  run(source: string): Promise<RunResult>;
}

interface Failure {
  readonly name: string;
  readonly message: string;
  readonly traceback: string;
  readonly diagnosis?: tf.Diagnosis;
}

function plainOf(value: unknown): unknown {
  if (value instanceof PythonObject) {
    return value.value instanceof tf.Tensor ? value.value.toList() : (value.value ?? String(value));
  }
  if (value instanceof PythonMapping || isPlainObject(value)) {
    const entries = value instanceof PythonMapping ? [...value] : Object.entries(value);
    return Object.fromEntries(entries.map(([key, item]) => [key, plainOf(item)]));
  }
  if (!Array.isArray(value)) return untyped(value);
  const items = value.map(plainOf);
  return tf.isTuple(value) ? (namedTupleTypeOf(value)?.(...items) ?? tupleOf(items)) : items;
}

export function sessionOf(call: Binding["call"]): Python {
  const unused = new FinalizationRegistry<number>((ticket) => call("_rowsplit.runtime.session:forget", ticket));
  let tickets = 0;

  /** A dataset may call Python's functions for as long as the caller has its pipeline. */
  function keepingFunctions(value: unknown): unknown {
    for (const dataset of valuesIn(value)) {
      if (!(dataset instanceof tf.data.Dataset) || dataset.placeholder !== null) continue;
      call("_rowsplit.runtime.session:keep_last", ++tickets);
      unused.register(dataset.stage, tickets);
    }
    return value;
  }

  return {
    async run(source) {
      if (typeof source !== "string") throw new TypeError("`run` takes Python source as a string.");
      const [value, stdout, failure] = call("_rowsplit.runtime.session:run", source) as [
        unknown,
        string,
        Failure | null,
      ];
      if (failure !== null) throw Object.assign(new Error(failure.message), failure, { stdout });
      return { value: keepingFunctions(plainOf(value)), stdout };
    },
  };
}
