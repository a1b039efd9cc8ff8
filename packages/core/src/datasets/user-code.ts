import { isPlainObject } from "../values/options.ts";
import { HeldIterator } from "./control/statements.ts";
import { Dataset } from "./dataset.ts";
import { Graph } from "./functions/traced.ts";

/** Whether iterating advances an iterator of the user's, or calls a generator or a `pyFunction`, whose answers may depend on variables that change. */
export function holdsUserCode(dataset: Dataset): boolean {
  const seen = new Set<unknown>();
  function holds(node: unknown): boolean {
    if (node instanceof HeldIterator || typeof node === "function") return true;
    if (seen.has(node)) return false;
    seen.add(node);
    if (node instanceof Dataset) return node.placeholder === null && holds(node.stage.call.args);
    if (node instanceof Graph) return holds(node.trace.outputs) || node.trace.calls.some(({ args }) => holds(args));
    return (Array.isArray(node) || isPlainObject(node)) && Object.values(node).some(holds);
  }
  return holds(dataset);
}
