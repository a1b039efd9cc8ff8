import { isImmutable } from "@rowsplit/core/internal";

const frozen = new WeakSet<object>();

export function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

/** Freezes what every cell shares (functions, classes and their prototypes too), so that no cell can patch it. */
export function freezeDeeply<Value>(value: Value): Value {
  if (!isObject(value) || frozen.has(value) || ArrayBuffer.isView(value) || isBuiltin(value)) return value;
  frozen.add(value);
  // A bundler makes a namespace such as `tf.nest` out of getters. A prototype's getters need an instance.
  const followsGetters = typeof value !== "function" && !Object.hasOwn(value, "constructor");
  for (const key of Reflect.ownKeys(value)) {
    freezeDeeply(followsGetters ? Reflect.get(value, key) : Object.getOwnPropertyDescriptor(value, key)?.value);
  }
  freezeDeeply(Object.getPrototypeOf(value));
  // A real module namespace cannot be changed, and refuses to be frozen.
  if (Object.isExtensible(value) || Reflect.get(value, Symbol.toStringTag) !== "Module") Object.freeze(value);
  return value;
}

/** One of JavaScript's own functions or prototypes, which builtins.ts looks after. */
function isBuiltin(value: object): boolean {
  const owner = Object.getOwnPropertyDescriptor(value, "constructor")?.value ?? value;
  return typeof owner === "function" && /\{\s*\[native code\]\s*\}$/.test(Function.prototype.toString.call(owner));
}

/** Whether a cell that is handed this value has no way to change it. */
export function isUnchangeable(value: unknown): boolean {
  return !isObject(value) || frozen.has(value) || isImmutable(value);
}
