import { type Binding, UnusableName } from "../session/binding.ts";
import { isUnchangeable } from "../session/frozen.ts";
import { explainName } from "./python-idioms.ts";

/** The outside names that one cell's code can see. */
export interface Scope {
  /** Constants and globals. They become local constants, which cost nothing to look up in a loop. */
  fixed: Record<string, unknown>;
  /** The variables from above that can be assigned, and the names that nothing declares, behind accessors. */
  live: object;
}

/** Refuses a name before the engine does, which would word that in its own way. The cell may yet make it a global. */
function undeclared(name: string): PropertyDescriptor {
  function check(isAssigned: boolean): void {
    if (!(name in globalThis)) throw new UnusableName(name, explainName(name, isAssigned));
  }
  return {
    get() {
      check(false);
      return Reflect.get(globalThis, name);
    },
    set(value) {
      check(true);
      Reflect.set(globalThis, name, value);
    },
  };
}

/**
 * Notes on each variable's owner who may have changed it. `user` gives the run on whose behalf code is running:
 * a function may be called long after its own cell.
 */
export function createScope(
  inputs: ReadonlyMap<string, Binding | undefined>,
  probed: ReadonlySet<string>,
  globals: Readonly<Record<string, unknown>>,
  user: () => object,
): Scope {
  function take(binding: Binding): unknown {
    const value = binding.read();
    if (!isUnchangeable(value)) binding.owner.touchedBy.add(user());
    return value;
  }

  const scope: Scope = { fixed: Object.create(null), live: Object.create(null) };
  for (const [name, binding] of inputs) {
    if (!binding) {
      if (Object.hasOwn(globals, name)) scope.fixed[name] = globals[name];
      else if (name !== "eval" && Object.hasOwn(globalThis, name)) scope.fixed[name] = Reflect.get(globalThis, name);
      else if (!(name in globalThis || probed.has(name))) Object.defineProperty(scope.live, name, undeclared(name));
    } else if (binding.constant) {
      scope.fixed[name] = take(binding);
    } else {
      Object.defineProperty(scope.live, name, {
        get: () => take(binding),
        set(value) {
          binding.write(value);
          binding.owner.touchedBy.add(user());
        },
      });
    }
  }
  return scope;
}
