/** Lets a function be the instance, since a layer is applied by calling it. */
class Hosted {
  constructor(host?: object) {
    // biome-ignore lint/correctness/noConstructorReturn: it is the only way for a function to get private fields
    if (host !== undefined) return Object.setPrototypeOf(host, new.target.prototype);
  }
}

/** In the place of a state that is no longer known. */
class Lost {
  readonly refuse: () => void;
  readonly last: unknown;

  constructor(refuse: () => void, last: unknown) {
    this.refuse = refuse;
    this.last = last instanceof Lost ? last.last : last;
  }
}

/** The logs that are open, each of which hears of a resource before it is read or changed. */
const listeners = new Set<(resource: Resource) => void>();
let peek: (resource: Resource) => unknown;
let poke: (resource: Resource, state: unknown) => void;

/**
 * What has state: a variable, a lookup table, an adapted layer. It is no `Value`, so a trace holds the resource itself,
 * and an op that reads or changes one is declared `stateful`. All that can change is in `state`, which is replaced and
 * never altered, so whoever keeps an earlier state can put it back.
 */
export abstract class Resource<State = unknown> extends Hosted {
  #state: State | Lost;

  static {
    peek = (resource) => resource.#state;
    poke = (resource, state) => {
      resource.#state = state;
    };
  }

  /** @internal */
  constructor(state: State, host?: object) {
    super(host);
    this.#state = state;
  }

  /** @internal */
  get state(): State {
    for (const listener of listeners) listener(this);
    if (!(this.#state instanceof Lost)) return this.#state;
    const { refuse, last } = this.#state;
    refuse();
    return last as State;
  }

  /** @internal */
  set state(next: State) {
    for (const listener of listeners) listener(this);
    this.#state = next;
  }

  /**
   * For when code that was not run would have changed it. Reading its state then calls `refuse`, which throws unless
   * the last known state will do.
   * @internal
   */
  lose(refuse: () => void): void {
    this.state = new Lost(refuse, this.#state) as State;
  }

  /** @internal Changes a state that is known, and leaves one that is lost. */
  update(change: (state: State) => State): void {
    this.state = (this.#state instanceof Lost ? this.#state : change(this.#state)) as State;
  }

  abstract get [Symbol.toStringTag](): string;
}

/** The resources that some code used, by whatever way it reached them, with their states before and after it. */
export class ResourceLog {
  readonly #states = new Map<Resource, { readonly before: unknown; after: unknown }>();

  readonly #note = (resource: Resource): void => {
    if (!this.#states.has(resource)) this.#states.set(resource, { before: peek(resource), after: peek(resource) });
  };

  open(): void {
    listeners.add(this.#note);
  }

  close(): void {
    listeners.delete(this.#note);
    for (const [resource, states] of this.#states) states.after = peek(resource);
  }

  undo(): void {
    for (const [resource, { before }] of this.#states) poke(resource, before);
  }

  redo(): void {
    for (const [resource, { after }] of this.#states) poke(resource, after);
  }

  /** Whether every resource is as the code found it, so that it would do the same again. */
  stillHolds(): boolean {
    return [...this.#states].every(([resource, { before }]) => peek(resource) === before);
  }

  /** Runs `body` and takes back what it changes. A later call goes on from where this one ended. */
  aside<T>(body: () => T): T {
    this.redo();
    this.open();
    try {
      return body();
    } finally {
      this.close();
      this.undo();
    }
  }

  /**
   * Returns a function that runs code on the resources as this log's code found them. Each call goes on from where the
   * last one ended, and nothing outside sees a change.
   */
  replayer(): <T>(body: () => T) => T {
    const own = new Map([...this.#states].map(([resource, { before }]) => [resource, before]));
    function swap(): void {
      for (const [resource, state] of own) {
        for (const listener of listeners) listener(resource);
        own.set(resource, peek(resource));
        poke(resource, state);
      }
    }
    return (body) => {
      swap();
      try {
        return body();
      } finally {
        swap();
      }
    };
  }

  /** Counts what `other` used as read here too. Expects the resources to be as this log's code left them. */
  include(other: ResourceLog): void {
    for (const resource of other.#states.keys()) this.#note(resource);
  }
}
