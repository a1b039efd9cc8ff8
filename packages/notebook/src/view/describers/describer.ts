import type { View, ViewRequest } from "../schema.ts";

/** Describes one kind of value, and gives undefined for every other. */
export type Describer<Result extends View = View> = (value: unknown, request: ViewRequest) => Result | undefined;

/** The first describer's answer. One that throws, as on a getter that does, yields to the next. */
export function firstView<Result extends View>(
  describers: readonly Describer<Result>[],
  value: unknown,
  request: ViewRequest,
): Result | undefined {
  for (const describe of describers) {
    try {
      const view = describe(value, request);
      if (view) return view;
    } catch {}
  }
  return undefined;
}
