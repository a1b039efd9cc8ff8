/**
 * What has state: a variable, a lookup table, an adapted layer. It is no `Value`, so a trace holds the resource itself,
 * and an op that reads or changes one is declared `stateful`. All that can change is in `state`, which is replaced and
 * never altered, so whoever keeps an earlier state can put it back.
 */
export abstract class Resource<State = unknown> {
  #state: State;

  /** @internal */
  constructor(state: State) {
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
