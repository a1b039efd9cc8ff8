import { HOOKS } from "./compile/instrument.ts";
import type { Scope } from "./scope.ts";

export type Accessors = [read: () => unknown, write: (value: unknown) => void];

/** What compiled code calls. A `site` is an index into the compiled cell's `sites`. */
export interface CellHooks {
  readonly tf: object;
  /** Hands over the cell's variables, in the order of its declarations, before any of its code runs. */
  share(variables: Accessors[]): void;
  result(value: unknown): void;
  /** Notes that a call or a `throw` is about to happen, and passes the value through. */
  at<Value>(site: number, value: Value): Value;
  /** Refuses a tensor that is about to be taken for true or false, and passes any other value through. */
  condition<Value>(site: number, value: Value): Value;
  /** Stands in for the receiver of a method such as `filter`, whose function gives conditions. */
  testing(receiver: unknown, method: string): unknown;
  /** Whether a loop has run long enough to `pause`. */
  due(): boolean;
  pause(site: number): Promise<void>;
}

/** The line on which the body starts in a stack trace, whatever the scope holds. */
export const BODY_LINE = 2;

/** `fileName` is what stack traces call the code. */
export function evaluate(body: string, fileName: string, scope: Scope, hooks: CellHooks): Promise<void> {
  const constants = `const { ${Object.keys(scope.fixed).join(", ")} } = ${HOOKS}Fixed;`;
  // `with` is allowed only in sloppy code, so strict mode starts inside it.
  const header = `(function (${HOOKS}) { with (${HOOKS}) return (${HOOKS}, ${HOOKS}Fixed) => {`;
  const start = `${constants} return async function () { "use strict";`;
  // biome-ignore lint/security/noGlobalEval: running the user's code is the point, and the worker is sandboxed.
  const link = globalThis.eval(`${header}${start}\n${body}\n}; }; })\n//# sourceURL=${fileName}`);
  return link(scope.live)(hooks, scope.fixed)();
}
