import { Variable } from "@rowsplit/core";
import { isImmutable, nestRules, Resource, Value } from "@rowsplit/core/internal";
import { inspect, TextOnly } from "@rowsplit/pictures/describe";

const MOST_ITEMS = 1000;
const TOO_LARGE = Symbol("too large");

/** Copies what a later line could change, so that a step shows its arguments as they were. */
export class Capture {
  /** The tensors in the copies. */
  readonly values: Value[] = [];
  /** False once something was too large to copy, and only its text was kept. */
  whole = true;
  readonly #rules = nestRules();
  #room = 0;

  copy(tree: unknown): unknown {
    const held = this.values.length;
    this.#room = MOST_ITEMS;
    try {
      return this.#copy(tree);
    } catch {
      this.whole = false;
      this.values.length = held;
      return new TextOnly(inspect(tree));
    }
  }

  #copy(node: unknown): unknown {
    if (node instanceof Resource && !(node instanceof Variable)) return new TextOnly(inspect(node));
    if (typeof node !== "object" || node === null) return node;
    if (node instanceof Variable) return this.#copy(node.state);
    if (node instanceof Value) this.values.push(node);
    if (isImmutable(node)) return node;
    const branch = this.#rules.open(node);
    if (branch === null) return new TextOnly(inspect(node));
    // Running out of room also ends a cycle.
    this.#room -= branch.children.length;
    if (this.#room < 0) throw TOO_LARGE;
    return this.#rules.rebuild(
      node,
      branch,
      Array.from(branch.children, (child) => this.#copy(child)),
    );
  }
}
