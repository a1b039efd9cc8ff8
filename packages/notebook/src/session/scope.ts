import type { Binding } from "./binding.ts";
import { isUnchangeable } from "./frozen.ts";

/** The outside names that one cell's code can see. */
export interface Scope {
  /** Names whose values cannot change. They become constants, which cost nothing to look up in a loop. */
  fixed: Record<string, unknown>;
  /** The other variables of the cells above, behind accessors that note who may have changed what. */
  watched: object;
}

/** `user` gives the run on whose behalf code is running: a function may be called long after its own cell. */
export function createScope(
  inputs: ReadonlyMap<string, Binding | undefined>,
  globals: Readonly<Record<string, unknown>>,
  user: () => object,
): Scope {
  const scope: Scope = { fixed: Object.create(null), watched: Object.create(null) };
  for (const [name, binding] of inputs) {
    if (!binding) {
      if (Object.hasOwn(globals, name)) scope.fixed[name] = globals[name];
      else if (name !== "eval" && Object.hasOwn(globalThis, name)) scope.fixed[name] = Reflect.get(globalThis, name);
    } else if (binding.constant && isUnchangeable(binding.read())) {
      scope.fixed[name] = binding.read();
    } else {
      Object.defineProperty(scope.watched, name, {
        get() {
          const value = binding.read();
          if (!isUnchangeable(value)) binding.owner.touchedBy.add(user());
          return value;
        },
        set(value) {
          binding.write(value);
          binding.owner.touchedBy.add(user());
        },
      });
    }
  }
  return scope;
}
