// The JavaScript functions that Python calls by name.
import * as tf from "@rowsplit/core";
import * as internal from "@rowsplit/core/internal";
import * as extension from "../extension/index.ts";
import * as layers from "../layers/index.ts";
import { pythonOp, pythonOps } from "../names/signatures.ts";
import { spellInPython } from "../names/spell.ts";
import * as records from "../records/index.ts";
import * as text from "../text/index.ts";

type Helper = (...args: never[]) => unknown;
type Members = Record<string, (...args: unknown[]) => unknown>;

/** A tensor's values in row-major order. Python makes floats of them where the dtype calls for it. */
function flatValues(tensor: tf.Tensor): unknown[] {
  const { dtype, storage } = tensor;
  if (dtype === "variant") tensor.toList();
  internal.checkSize(storage.length, "list items", internal.MAX_LIST_ITEMS);
  return Array.from({ length: storage.length }, (_, at) => internal.readScalar(storage, dtype, at));
}

function describeOp(name: string): unknown {
  const { op, paths, parameters } = pythonOp(name) as NonNullable<ReturnType<typeof pythonOp>>;
  const listed = parameters.map(({ name, core, kind, default: fallback }) => [name, core, kind, fallback]);
  return [paths[0], Object.keys(op.params), listed];
}

const base = {
  op: (name: string, ...args: unknown[]) => internal.dispatch(internal.opNamed(name), args),
  get: (owner: Members, name: string) => owner[name],
  invoke: (owner: Members, name: string, ...args: unknown[]) => owner[name](...args),
  construct: (path: string, ...args: unknown[]) => Reflect.construct(helperNamed(path), args),
  opPaths: () => pythonOps().map(({ op, paths }) => [op.name, paths, op.getter === true]),
  describeOp,
  spellInPython,
  flatValues,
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

/** The function at a dotted path, such as `flatValues`, `tf.isTensor` or `records.parse`. */
export function helperNamed(path: string): Helper {
  return path.split(".").reduce<unknown>((owner, name) => (owner as Members)[name], roots) as Helper;
}

/** Which Python class wraps this object: a key of `WRAPPERS`. */
export function wrapperNameOf(value: unknown): string {
  if (value instanceof tf.Tensor) return value.placeholder === null ? "EagerTensor" : "SymbolicTensor";
  const claimed = extension.wrapperNameOf(value) ?? records.wrapperNameOf(value) ?? layers.wrapperNameOf(value);
  if (claimed !== null) return claimed;
  const isTagged =
    value instanceof internal.Value || value instanceof tf.TypeSpec || value instanceof tf.random.Generator;
  return isTagged ? value[Symbol.toStringTag] : "Handle";
}
