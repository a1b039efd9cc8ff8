import type { DType } from "../dtypes/dtype.ts";
import { ExtensionTypeSpec } from "../encoders/extension/spec.ts";
import type { PathStep } from "../errors/diagnosis.ts";
import { type ErrorClass, RowsplitError } from "../errors/errors.ts";
import { pathText } from "../errors/words.ts";
import type { Branch } from "../nest/adapter.ts";
import { checkAligned, leavesAlong } from "../nest/align.ts";
import { firstDifference } from "../nest/compare.ts";
import { leafPaths, type Outline, outlineOf, refill } from "../nest/outline.ts";
import { dataRules, type NestRules } from "../nest/rules.ts";
import { toDense } from "../ops/convert/to-tensor.ts";
import type { TypeSpec } from "../values/type-spec.ts";
import { Value } from "../values/value.ts";

const NOTHING: Branch = { kind: "tuple", children: [], keys: null };

/** A null keeps its place in an element and holds no value, as an empty container does. */
export function elementRules(rules: NestRules = dataRules()): NestRules {
  return {
    ...rules,
    open: (node) => (node === null || node === undefined ? NOTHING : rules.open(node)),
    rebuild: (node, branch, children) => (branch === NOTHING ? null : rules.rebuild(node, branch, children)),
  };
}

/** The containers of an element and the spec of each leaf. Stages pass on only the leaves, in this order. */
export class Structure {
  readonly #outline: Outline;
  readonly specs: readonly TypeSpec[];

  private constructor(outline: Outline, specs: readonly TypeSpec[]) {
    this.#outline = outline;
    this.specs = specs;
  }

  /** The structure of a nest of specs. It is copied, since the caller may go on to change its containers. */
  static of(specs: unknown, rules = elementRules()): Structure {
    const given = outlineOf(rules, specs);
    return new Structure(outlineOf(rules, refill(given, given.leaves)), given.leaves as TypeSpec[]);
  }

  /** A tuple of the structures. */
  static tuple(...parts: Structure[]): Structure {
    return Structure.of(elementRules().tuple(parts.map((part) => part.tree)));
  }

  /** The specs in new containers. */
  get tree(): unknown {
    return this.pack(this.specs);
  }

  get paths(): PathStep[][] {
    return leafPaths(this.#outline);
  }

  /** Whether it is one value with no container around it. */
  get isLeaf(): boolean {
    return this.#outline.root === null;
  }

  /** Whether it is a plain tuple, whose items a function takes as separate arguments. */
  get isSpread(): boolean {
    const branch = this.#outline.root?.branch;
    return branch?.kind === "tuple" && branch !== NOTHING;
  }

  pack(leaves: readonly unknown[]): unknown {
    return this.isLeaf ? leaves[0] : refill(this.#outline, leaves);
  }

  map(change: (spec: TypeSpec, leaf: number) => TypeSpec): Structure {
    return new Structure(this.#outline, this.specs.map(change));
  }

  /** What a message calls a leaf. */
  nameOf(leaf: number, whole = "the element"): string {
    return this.isLeaf ? whole : pathText(this.paths[leaf]);
  }

  hasContainersOf(other: Structure): boolean {
    return firstDifference(this.#outline, other.tree, { shallow: false, checkTypes: true }) === null;
  }

  /** What `tree` has at each leaf. Refuses a tree with other containers, as `Refusal` if one is given. */
  leavesOf(tree: unknown, { labels, fix, shallow = true, checkTypes = true, Refusal }: Comparing): unknown[] {
    const guide = { tree: this.tree, label: labels[0], param: "self" };
    const input = { tree, label: labels[1], param: "self" };
    const alignment = { rules: this.#outline.rules, guide, inputs: [input], shallow, checkTypes };
    try {
      return leavesAlong(alignment, checkAligned(alignment), input);
    } catch (error) {
      if (!(error instanceof RowsplitError)) throw error;
      const { evidence } = error.exhibits;
      throw new (Refusal ?? classOf(error))(error.problem, { ...error.diagnosis, fix }, { evidence });
    }
  }
}

interface Comparing {
  /** What a message calls the structure and the tree. */
  readonly labels: readonly [string, string];
  readonly fix: string;
  /** Whether the tree may have containers where the structure has leaves. It may, unless given. */
  readonly shallow?: boolean;
  /** Whether a list differs from a tuple. It does, unless given. */
  readonly checkTypes?: boolean;
  readonly Refusal?: ErrorClass;
}

export function classOf(error: RowsplitError): ErrorClass {
  return error.constructor as ErrorClass;
}

/** A nest of values, laid flat. It is a plain object, so that a trace finds the values among an op's arguments. */
export interface Nest {
  readonly structure: Structure;
  readonly leaves: readonly Value[];
}

export function toValue(leaf: unknown, name: string, hint?: DType): Value {
  return leaf instanceof Value ? leaf : toDense(leaf, name, { hint, keepsArrays: true });
}

/** Converts each literal in a nest, and says at which path one fails. */
export function toNest(tree: unknown, name: string, rules = elementRules(), convert = toValue): Nest {
  const outline = outlineOf(rules, tree);
  const leaves = outline.leaves.map((leaf, at) => {
    try {
      return convert(leaf, name);
    } catch (error) {
      if (!(error instanceof RowsplitError) || outline.root === null) throw error;
      const problem = `At ${pathText(leafPaths(outline)[at])} of \`${name}\`: ${error.problem}`;
      throw new (classOf(error))(problem, error.diagnosis, { evidence: error.exhibits.evidence });
    }
  });
  const specs = leaves.map((leaf) => leaf.spec);
  return { structure: Structure.of(refill(outline, specs), rules), leaves };
}

/** The narrowest structure that covers both. Refuses two that differ in more than shapes. */
export function commonStructure(
  left: Structure,
  right: Structure,
  comparing: Required<Omit<Comparing, "shallow" | "checkTypes">>,
): Structure {
  const { labels, fix, Refusal } = comparing;
  const others = left.leavesOf(right.tree, { ...comparing, shallow: false }) as TypeSpec[];
  return left.map((spec, leaf) => {
    const common = spec.mostSpecificCommonSupertype([others[leaf]]);
    if (common !== null) return common;
    const [expected, actual] = [String(spec), String(others[leaf])];
    const where = left.isLeaf ? "" : ` at ${left.nameOf(leaf)}`;
    throw new Refusal(
      `The specs differ${where}: ${labels[0]} has \`${expected}\`, and ${labels[1]} has \`${actual}\`.`,
      {
        code: "specs-differ",
        path: left.paths[leaf],
        expected,
        actual,
        fix: spec instanceof ExtensionTypeSpec ? `${fix} A field that differs between elements must be a tensor.` : fix,
      },
    );
  });
}
