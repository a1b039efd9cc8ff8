import { HOOKS } from "./compile/instrument.ts";
import type { OperandChecks } from "./operand-checks.ts";
import type { Scope } from "./scope.ts";

export type Accessors = [read: () => unknown, write: (value: unknown) => void];

/** What compiled code calls. A `site` is an index into the compiled cell's `sites`. */
export interface CellHooks extends OperandChecks {
  readonly tf: object;
  /** Hands over the cell's variables, in the order of its declarations, before any of its code runs. */
  share(variables: Accessors[]): void;
  result(value: unknown): void;
  /** Notes that a call is about to happen, and passes the value through. */
  at<Value>(value: Value, site: number): Value;
  /** Only passes the value through, so that the code can note its place after a call. */
  returned<Value>(value: Value, site: number): Value;
  /** Note where an error starts, and where it leaves a function or a loop. Both give it back. */
  throwing(thrown: unknown, site: number): unknown;
  leaving(thrown: unknown, site: number): unknown;
  /** Refuses a tensor that is about to be taken for true or false, and passes any other value through. */
  condition<Value>(site: number, value: Value): Value;
  /** Whether a loop has run long enough to `pause`. */
  due(): boolean;
  pause(site: number): Promise<void>;
}

export function evaluate(body: string, scope: Scope, hooks: CellHooks): Promise<void> {
  const constants = `const { ${Object.keys(scope.fixed).join(", ")} } = ${HOOKS}Fixed;`;
  // `with` is allowed only in sloppy code, so strict mode starts inside it.
  const header = `(function (${HOOKS}) { with (${HOOKS}) return (${HOOKS}, ${HOOKS}Fixed) => {`;
  const start = `${constants} return async function () { "use strict";`;
  // biome-ignore lint/security/noGlobalEval: running the user's code is the point, and the worker is sandboxed.
  const link = globalThis.eval(`${header}${start}\n${body}\n}; }; })`);
  return link(scope.live)(hooks, scope.fixed)();
}
