// Makes the refusals that JavaScript would make a moment later, in the user's own words and alike in every browser.
import type { SourceRange } from "../document/position.ts";
import type { Blame } from "./blame.ts";
import type { Site } from "./compile/instrument.ts";
import { withTestedResults } from "./conditions.ts";
import { explainMethod, explainPath } from "./python-idioms.ts";

const LONGEST_QUOTE = 60;
const { bind, call } = Function.prototype;

/** Each gives its value back. A `site` is an index into the compiled cell's `sites`. */
export interface OperandChecks {
  object(site: number, value: unknown): unknown;
  destructurable(site: number, value: unknown): unknown;
  iterable(site: number, value: unknown): unknown;
  callable(site: number, value: unknown): unknown;
  constructible(site: number, value: unknown): unknown;
  /** What it gives is called by its `call`, with `receiver()`. */
  method(site: number, receiver: unknown, value: unknown): unknown;
  /** The same for a method such as `filter`, whose function gives conditions. */
  testing(site: number, receiver: unknown, value: unknown): unknown;
  /** That of the method that was checked just now. */
  receiver(): unknown;
}

function isConstructor(value: unknown): boolean {
  try {
    return typeof value === "function" && Boolean(value.prototype ?? Reflect.construct(Object, [], value));
  } catch {
    return false;
  }
}

export function operandChecks(source: string, sites: readonly Site[], blame: Blame): OperandChecks {
  function quote({ start, end }: SourceRange): string {
    const text = source.slice(start, end).replace(/\s*\n\s*/g, "");
    return text.length > LONGEST_QUOTE ? `…${text.slice(-LONGEST_QUOTE)}` : text;
  }
  function refuse(index: number, problem: string): never {
    const site = sites[index];
    const { operand = site } = site;
    const message = `${quote(operand)} ${problem}`;
    const error = explainPath(source.slice(operand.start)) ?? new TypeError(explainMethod(message, site.method));
    throw blame.place(error, index);
  }
  const callable = (site: number, value: unknown) =>
    typeof value === "function" ? value : refuse(site, "is not a function");

  let latestReceiver: unknown;
  function method(site: number, receiver: unknown, value: unknown): unknown {
    const checked = callable(site, value);
    // Binding every method would be simpler, and many times slower. A layer is a function with a `call` of its own.
    const plain = checked.call === call ? checked : bind.call(checked, receiver);
    latestReceiver = receiver;
    return plain;
  }

  return {
    object: (site, value) => value ?? refuse(site, `is ${value}, so it has no property ${quote(sites[site])}`),
    destructurable: (site, value) => value ?? refuse(site, `is ${value}, so it cannot be destructured`),
    iterable: (site, value) => (Symbol.iterator in Object(value) ? value : refuse(site, "is not iterable")),
    constructible: (site, value) => (isConstructor(value) ? value : refuse(site, "is not a constructor")),
    callable,
    method,
    testing(site, receiver, value) {
      const plain = method(site, receiver, value);
      return Array.isArray(receiver) ? withTestedResults(bind.call(plain as () => unknown, receiver)) : plain;
    },
    receiver() {
      const receiver = latestReceiver;
      latestReceiver = undefined;
      return receiver;
    },
  };
}
