// Python calls each export of this file as `layers.<name>`.
import { type Args, isLookupResource, Layer, type Methods, setMethods, userParts } from "@rowsplit/core/internal";

export * from "./tokenizer.ts";

/** The layer behind an instance of a user's subclass, whose methods stay in Python. */
export function subclassed(
  className: string,
  options: Args,
  training: boolean | null,
  build: Methods["build"],
  call: Methods["call"],
): Layer {
  const layer = new Layer(userParts(className, options) as never);
  setMethods(layer, { training, build, call });
  return layer;
}

export function setWrapper(layer: Layer, wrapper: unknown): void {
  layer.wrapper = wrapper;
}

export function apply(layer: Layer, args: unknown[], keywords: Args): unknown {
  return layer.kind.apply(layer, args, keywords);
}

export function describe(layer: Layer): unknown[] {
  return [layer.wrapper, layer.kind.name];
}

export function isBuilt(layer: Layer): boolean {
  return layer.built.state;
}

/** Which Python class wraps this object, or null if it is neither a layer nor one of `tf.lookup`'s. */
export function wrapperNameOf(value: unknown): string | null {
  if (value instanceof Layer) return "_rowsplit.keras.layers:wrapped";
  return isLookupResource(value) ? `_rowsplit.api.lookup:${value[Symbol.toStringTag]}` : null;
}
