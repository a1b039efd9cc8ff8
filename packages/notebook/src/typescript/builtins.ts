import { isObject } from "../session/frozen.ts";

const WATCHED = `Array BigInt Boolean Date Error Function JSON Map Math Number Object Promise Reflect RegExp Set String
  Symbol WeakMap WeakSet ArrayBuffer DataView Float32Array Float64Array Int8Array Int16Array Int32Array BigInt64Array
  Uint8Array Uint16Array Uint32Array BigUint64Array Intl WeakRef TextDecoder TextEncoder RangeError SyntaxError TypeError`.split(
  /\s+/,
);

const { getPrototypeOf } = Object;
/** Prototypes that have no global name. */
const UNNAMED = {
  "TypedArray.prototype": getPrototypeOf(Int8Array.prototype),
  "Iterator.prototype": getPrototypeOf(getPrototypeOf([].values())),
  "ArrayIterator.prototype": getPrototypeOf([].values()),
  "Generator.prototype": getPrototypeOf(function* () {}).prototype,
};

// Taken now, because a cell may replace them.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { is } = Object;

/**
 * JavaScript's own objects outlive a run, so a change to one would be hidden state. Freezing them would break
 * ordinary code such as `this.name = ...` in an Error, so this notes how they are and undoes changes instead.
 * The function returned does that, and names the first property that it had to put back.
 */
export function watchBuiltins(): () => string | undefined {
  const snapshots = Object.entries({ globalThis, ...UNNAMED }).map(([label, target]) => snapshot(label, target));
  for (const name of WATCHED) {
    const builtin = Reflect.get(globalThis, name);
    snapshots.push(snapshot(name, builtin));
    if (isObject(builtin.prototype)) snapshots.push(snapshot(`${name}.prototype`, builtin.prototype));
  }
  return () => {
    let first: string | undefined;
    for (const undoChanges of snapshots) {
      const changed = undoChanges();
      first ??= changed;
    }
    return first;
  };
}

function snapshot(label: string, target: object): () => string | undefined {
  const before: Record<PropertyKey, PropertyDescriptor | undefined> = Object.create(null);
  for (const key of ownKeys(target)) before[key] = getOwnPropertyDescriptor(target, key);
  const keys = ownKeys(before);
  return () => {
    let changed: PropertyKey | undefined;
    for (const key of ownKeys(target)) {
      if (!(key in before) && deleteProperty(target, key)) changed ??= key;
    }
    for (const key of keys) {
      const was = before[key];
      // Accessors are passed over: hosts use them for globals that load on first use and then replace themselves.
      if (!was || was.get || is(getOwnPropertyDescriptor(target, key)?.value, was.value)) continue;
      defineProperty(target, key, was);
      changed ??= key;
    }
    return changed === undefined ? undefined : `${label}.${String(changed)}`;
  };
}
