/** The part of a cell's run that decides whether it can be reused. */
export interface Owner {
  /** The runs that wrote one of its variables, or read one that they could then change. */
  readonly touchedBy: Set<object>;
}

/** A top-level variable of one run of one cell. */
export interface Binding {
  readonly owner: Owner;
  readonly constant: boolean;
  read(): unknown;
  write(value: unknown): void;
}

/** Thrown on using a name that has no value. */
export class UnusableName extends ReferenceError {
  readonly variable: string;

  constructor(variable: string, message: string) {
    super(message);
    this.variable = variable;
  }
}

/** Thrown on using a variable whose own cell failed before giving it a value. */
export class BlockedError extends UnusableName {
  constructor(name: string) {
    super(name, `${name} has no value yet, because the cell that declares it has an error.`);
  }
}

export function blockedBinding(name: string, owner: Owner): Binding {
  const refuse = () => {
    throw new BlockedError(name);
  };
  return { owner, constant: false, read: refuse, write: refuse };
}
