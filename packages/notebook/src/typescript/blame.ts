// Where an error arose. Stack traces cannot say: WebKit's have no positions in evaluated code, and Firefox cuts its short.
import type { SourceRange } from "../document/position.ts";
import { UnusableName } from "../session/binding.ts";
import type { CompiledCell } from "./compile/compile.ts";
import { HOOKS, rangeOf, type Site } from "./compile/instrument.ts";

/** The cell whose code each error left first. */
const origins = new WeakMap<object, Blame>();

/** What the checks of operands leave to the engine may still quote compiled code, at its end or as its subject. */
function hideCompiledCode(error: Error): void {
  const message = Object.getOwnPropertyDescriptor(error, "message")?.value;
  if (typeof message !== "string" || !message.includes(HOOKS)) return;
  const plain = message.replace(/ \([^(]*'.*\$rowsplit.*\)$/s, "").replace(/\$rowsplit[\w.]*(\(\.{3}\))?/g, "(…)");
  Reflect.set(error, "message", plain);
}

/** Each function and loop of one cell reports the errors that leave it, and the innermost report stands. */
export class Blame {
  readonly #compiled: CompiledCell;
  #latest?: { thrown: unknown; site: Site };

  constructor(compiled: CompiledCell) {
    this.#compiled = compiled;
  }

  /** For an error that starts at `site`. Gives it back. */
  place(thrown: unknown, site: number): unknown {
    this.#latest = { thrown, site: this.#compiled.sites[site] };
    if (thrown instanceof Error && !origins.has(thrown)) {
      origins.set(thrown, this);
      hideCompiledCode(thrown);
    }
    return thrown;
  }

  /** For an error that leaves the code at `site`, and may have started further in. Gives it back. */
  pass(thrown: unknown, site: number): unknown {
    return this.siteOf(thrown) ? thrown : this.place(thrown, site);
  }

  /** The innermost call, operand or statement of this cell that was under way. */
  siteOf(thrown: unknown): Site | undefined {
    return this.#latest && Object.is(this.#latest.thrown, thrown) ? this.#latest.site : undefined;
  }

  /** The text to underline. */
  rangeOf(thrown: unknown): SourceRange | undefined {
    const site = this.siteOf(thrown);
    const uses = thrown instanceof UnusableName ? this.#compiled.usesOf(thrown.variable) : [];
    const use = site && !this.aroseElsewhere(thrown) && uses.find(({ start }) => start >= site.start);
    return use ? rangeOf(use) : site && rangeOf(site);
  }

  /** Whether it came out of another cell's function, which this cell called. */
  aroseElsewhere(thrown: unknown): boolean {
    return (origins.get(thrown as object) ?? this) !== this;
  }
}
