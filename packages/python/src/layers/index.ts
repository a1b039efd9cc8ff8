// Python calls each export of this file as `layers.<name>`.
import { type Args, Layer, type Methods, setMethods, userParts } from "@rowsplit/core/internal";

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

export function setTwin(layer: Layer, twin: unknown): void {
  layer.twin = twin;
}

export function apply(layer: Layer, args: unknown[], keywords: Args): unknown {
  return layer.kind.apply(layer, args, keywords);
}

export function describe(layer: Layer): unknown[] {
  return [layer.twin, layer.kind.name];
}

/** Which Python class wraps this object, or null if it is no layer. */
export function wrapperNameOf(value: unknown): string | null {
  return value instanceof Layer ? "_rowsplit.layers:wrapped" : null;
}
