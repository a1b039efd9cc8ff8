import { isTuple, Tensor } from "@rowsplit/core";
import { isPlainObject, namedTupleTypeOf, tupleOf } from "@rowsplit/core/internal";
import { PythonMapping, PythonObject } from "@rowsplit/python/internal";

/** A value from Python as the describers take it: an object that stands for one of core's gives way to that. */
export function drawable(value: unknown): unknown {
  if (value instanceof PythonObject) {
    // A numpy array keeps its own name, and is drawn from the tensor that it holds.
    return typeof value.value === "object" && !(value.value instanceof Tensor) ? drawable(value.value) : value;
  }
  if (isTuple(value)) {
    const items = Array.from(value, drawable);
    return namedTupleTypeOf(value)?.(...items) ?? tupleOf(items);
  }
  // These were made for this call alone, so they can change in place.
  if (value instanceof PythonMapping) for (const [key, item] of value) value.set(key, drawable(item));
  else if (Array.isArray(value)) for (const [at, item] of value.entries()) replace(value, at, item);
  else if (isPlainObject(value)) for (const [key, item] of Object.entries(value)) replace(value, key, item);
  return value;
}

function replace(container: object, key: string | number, item: unknown): void {
  if (typeof item === "object") Reflect.set(container, key, drawable(item));
}
