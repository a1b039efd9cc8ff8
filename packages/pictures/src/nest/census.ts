import type { Branch, NestRules } from "@rowsplit/core/internal";
import { LIMITS } from "../shared/view/limits.ts";
import type { NestView } from "./schema.ts";

/** Arrays can change, so each description counts afresh. This keeps that within a keystroke's time. */
const MOST_STEPS = 2_000_000;
const STEPS_PER_STRUCTURE = 6;
const MOST_KEPT_OPEN = 1000;

/** Counts the leaves of each structure of a nest once, unless the nest is cyclic, too deep or too large. */
export class Census {
  trouble: NestView["trouble"];
  readonly #rules: NestRules;
  readonly #branches = new Map<unknown, Branch | null>();
  /** Null while a structure is being counted, which is how a cycle shows. */
  readonly #counts = new Map<unknown, number | null>();
  #steps = 0;

  constructor(rules: NestRules, root: unknown) {
    this.#rules = rules;
    // Shared structures are counted once, so a small nest can have more leaves than a number can count exactly.
    if (!Number.isSafeInteger(this.#count(root, 0))) this.trouble ??= "too-large";
  }

  open(node: unknown): Branch | null {
    if (typeof node !== "object" || node === null) return null;
    if (!this.#branches.has(node)) this.#branches.set(node, this.#rules.open(node));
    return this.#branches.get(node) ?? null;
  }

  leavesOf(node: unknown): number | null {
    if (this.trouble) return null;
    return typeof node === "object" ? (this.#counts.get(node) ?? 1) : 1;
  }

  /** How many leaves come before each of these sorted positions among a structure's children. */
  leavesBefore({ children }: Branch, positions: readonly number[]): number[] {
    let [at, sum] = [0, 0];
    return positions.map((position) => {
      for (; at < position && !this.trouble; at++) sum += this.leavesOf(children[at]) ?? 0;
      return sum;
    });
  }

  #count(node: unknown, depth: number): number {
    if (typeof node !== "object" || node === null) return 1;
    const known = this.#counts.get(node);
    if (typeof known === "number") return known;
    // Few structures are shown, and keeping the others open costs more than opening them.
    const branch = this.#branches.size < MOST_KEPT_OPEN ? this.open(node) : this.#rules.open(node);
    if (branch === null) return 1;
    const { children } = branch;
    this.#steps += children.length + STEPS_PER_STRUCTURE;
    if (known === null) this.trouble = "cycle";
    else if (depth >= LIMITS.rank) this.trouble = "too-deep";
    else if (this.#steps > MOST_STEPS) this.trouble = "too-large";
    if (!this.trouble && children.some((child) => typeof child === "object")) this.#counts.set(node, null);
    let leaves = 0;
    for (let at = 0; at < children.length && !this.trouble; at++) leaves += this.#count(children[at], depth + 1);
    this.#counts.set(node, leaves);
    return leaves;
  }
}
