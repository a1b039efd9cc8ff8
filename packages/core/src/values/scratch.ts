import { Resource } from "./resource.ts";

let scratch: Map<Resource, unknown> | null = null;

/** Runs `body` with every change to a `Previewable` kept in `states`, where only `body` sees it. */
export function withScratchStates<T>(states: Map<Resource, unknown>, body: () => T): T {
  const outer = scratch;
  scratch = states;
  try {
    return body();
  } finally {
    scratch = outer;
  }
}

/** A resource that a preview leaves as it was. */
export abstract class Previewable<State> extends Resource<State> {
  override get state(): State {
    return scratch?.has(this) ? (scratch.get(this) as State) : super.state;
  }

  override set state(next: State) {
    if (scratch === null) super.state = next;
    else scratch.set(this, next);
  }
}
