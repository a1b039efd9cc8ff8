// The JavaScript functions that Python calls by name.
import * as tf from "@rowsplit/core";
import * as internal from "@rowsplit/core/internal";
import * as extension from "../extension/index.ts";
import * as layers from "../layers/index.ts";
import { pythonName } from "../names/name.ts";
import { pythonOp, pythonOps } from "../names/signatures.ts";
import { spellInPython } from "../names/spell.ts";
import * as records from "../records/index.ts";
import * as text from "../text/index.ts";
import { ByValue } from "./foreign.ts";

type Helper = (...args: never[]) => unknown;
type Members = Record<string, (...args: unknown[]) => unknown>;

function contents(tensor: tf.Tensor): ByValue {
  // Refuses with the reason.
  if (tensor.dtype === "variant" || tensor.placeholder !== null) tensor.toList();
  return new ByValue(tensor);
}

function describeOp(name: string): unknown {
  const { op, paths, parameters } = pythonOp(name) as NonNullable<ReturnType<typeof pythonOp>>;
  const listed = parameters.map(({ name, core, kind, default: fallback }) => [name, core, kind, fallback]);
  return [paths[0], Object.keys(op.params), listed];
}

/** Reads a whole dataset for `rowsplit.show`. Gives how much that was, and each bad element that is not ignored. */
function checkAll({ stage }: tf.data.Dataset, seconds: number | null): unknown[] {
  const [stages, bad] = [internal.stagesOf(stage), [] as unknown[]];
  function onBad({ stage: at, element, places, isGroup, ignored, message }: internal.BadElement): void {
    const [place] = isGroup ? [] : places;
    const where = place ? [place.file, place.record ?? null, internal.placeText(place)] : [null, null, null];
    if (!ignored) bad.push([pythonName(stages[at].name), element, ...where, spellInPython(message)]);
  }
  const deadline = Date.now() + 1000 * (seconds ?? Number.POSITIVE_INFINITY);
  const { read, status, extent } = internal.startCheck(stage, { onBad })({ due: () => Date.now() > deadline });
  return [read, status === "paused" || status === "stuck" ? "stopped" : extent, bad];
}

const base = {
  op: (name: string, ...args: unknown[]) => internal.dispatch(internal.opNamed(name), args),
  get: (owner: Members, name: string) => owner[name],
  invoke: (owner: Members, name: string, ...args: unknown[]) => owner[name](...args),
  construct: (path: string, ...args: unknown[]) => Reflect.construct(helperNamed(path), args),
  opPaths: () => pythonOps().map(({ op, paths }) => [op.name, paths, op.getter === true]),
  describeOp,
  spellInPython,
  contents,
  checkAll,
  isSymbolic: (value: internal.Value) => value.placeholder !== null,
  iterate: (dataset: tf.data.Dataset) => dataset[Symbol.iterator](),
  next(iterator: Iterator<unknown>): unknown[] {
    const { done, value } = iterator.next();
    return done ? [] : [value];
  },
  trace(specs: tf.TypeSpec[], body: (inputs: internal.Value[]) => internal.Value[]): unknown[] {
    const { replay, outputs, captures } = internal.trace(specs, body);
    return [replay, outputs.map(({ spec }) => spec), captures.length > 0];
  },
  apply: (callee: (...args: unknown[]) => unknown, ...args: unknown[]) => callee(...args),
  flush: () => null,
};

const roots = { ...base, tf, internal, records, extension, layers, text };
const found = new Map<string, Helper>();

/** The function at a dotted path, such as `contents`, `tf.isTensor` or `records.parse`. */
export function helperNamed(path: string): Helper {
  if (!found.has(path))
    found.set(path, path.split(".").reduce<unknown>((owner, name) => (owner as Members)[name], roots) as Helper);
  return found.get(path) as Helper;
}

/** Which Python class wraps this object: a key of `WRAPPERS`. An eager tensor has a tag of its own. */
export function wrapperNameOf(value: unknown): string {
  if (value instanceof tf.Tensor) return "SymbolicTensor";
  const claimed = extension.wrapperNameOf(value) ?? records.wrapperNameOf(value) ?? layers.wrapperNameOf(value);
  if (claimed !== null) return claimed;
  const isTagged =
    value instanceof internal.Value || value instanceof tf.TypeSpec || value instanceof tf.random.Generator;
  return isTagged ? value[Symbol.toStringTag] : "Handle";
}
