/** Lets a function be the instance, since a layer is applied by calling it. */
class Hosted {
  constructor(host?: object) {
    // biome-ignore lint/correctness/noConstructorReturn: it is the only way for a function to get private fields
    if (host !== undefined) return Object.setPrototypeOf(host, new.target.prototype);
  }
}

/**
 * What has state: a variable, a lookup table, an adapted layer. It is no `Value`, so a trace holds the resource itself,
 * and an op that reads or changes one is declared `stateful`. All that can change is in `state`, which is replaced and
 * never altered, so whoever keeps an earlier state can put it back.
 */
export abstract class Resource<State = unknown> extends Hosted {
  #state: State;

  /** @internal */
  constructor(state: State, host?: object) {
    super(host);
    this.#state = state;
  }

  /** @internal */
  get state(): State {
    return this.#state;
  }

  /** @internal */
  set state(next: State) {
    this.#state = next;
  }

  abstract get [Symbol.toStringTag](): string;
}
