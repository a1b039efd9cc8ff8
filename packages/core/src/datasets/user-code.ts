import type { Call } from "../values/dispatch.ts";
import { isPlainObject } from "../values/options.ts";
import { Resource } from "../values/resource.ts";
import { Tensor } from "../values/tensor.ts";
import { Value } from "../values/value.ts";
import { Graph } from "./functions/traced.ts";
import type { Stage } from "./stage.ts";

/** Keeps an iterator, which is a plain object, from being walked and copied with an op's arguments. */
export class HeldIterator {
  readonly pass: Iterator<unknown>;

  constructor(pass: Iterator<unknown>) {
    this.pass = pass;
  }
}

const isTraced = (node: unknown): node is Pick<Graph, "trace"> =>
  node instanceof Graph || (typeof node === "function" && Object.hasOwn(node, "trace"));

/** Whether some call or argument that `root` leads to, through traced functions and datasets, meets its test. */
function reaches(root: unknown, isArgument: (node: unknown) => boolean, isCall = (_: Call) => false): boolean {
  const seen = new Set<unknown>();
  const inCall = (call: Call | undefined): boolean => call !== undefined && (isCall(call) || holds(call.args));
  function holds(node: unknown): boolean {
    if (isArgument(node)) return true;
    if (seen.has(node)) return false;
    seen.add(node);
    if (node instanceof Value) return node.placeholder === null && inCall((node.contents as Partial<Stage>).call);
    if (isTraced(node)) return holds(node.trace.outputs) || node.trace.calls.some(inCall);
    return (Array.isArray(node) || isPlainObject(node)) && Object.values(node).some(holds);
  }
  return holds(root);
}

const isUsers = (node: unknown): boolean =>
  node instanceof HeldIterator || (typeof node === "function" && !isTraced(node));

/** Whether iterating advances an iterator of the user's, or calls a generator or a `pyFunction`, whose answers may depend on variables that change. */
export function holdsUserCode(dataset: Value): boolean {
  return reaches(dataset, isUsers);
}

const writes = ({ op, args }: Call): boolean =>
  op.name === "io.writeFile" ||
  (op.name === "data.Dataset.cache" &&
    args.filename instanceof Tensor &&
    (args.filename.placeholder !== null || args.filename.toList() !== ""));

/** Whether running a stage's arguments again could do what a `ResourceLog` cannot take back, such as print. */
export function hasEffects(args: unknown): boolean {
  return reaches(args, (node) => isUsers(node) && !(node instanceof Resource), writes);
}
