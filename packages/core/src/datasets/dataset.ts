import { RowsplitError } from "../errors/errors.ts";
import { terms } from "../errors/language.ts";
import { wrongKind } from "../values/params.ts";
import { type SpecPart, TypeSpec } from "../values/type-spec.ts";
import type { Placeholder } from "../values/value.ts";
import { Value } from "../values/value.ts";
import { withSecondOpinion } from "./inspect/second-opinion.ts";
import { attempt } from "./pass.ts";
import { skipPasses, withOrders } from "./pass-generators.ts";
import type { Stage } from "./stage.ts";
import { start } from "./start.ts";
import { Structure } from "./structure.ts";
import type { SpecsOf } from "./types.ts";

/** Describes datasets by their elements. It is the spec of each window that `window` gives. */
export class DatasetSpec<E = unknown> extends TypeSpec {
  /** @internal */
  readonly structure: Structure;

  /** @example new tf.data.DatasetSpec(new tf.TensorSpec([], { dtype: "int64" })) */
  constructor(elementSpec: SpecsOf<E>);
  /** @internal */
  constructor(structure: Structure);
  constructor(elementSpec: unknown) {
    super();
    this.structure = elementSpec instanceof Structure ? elementSpec : signatureOf(elementSpec, "elementSpec");
    Object.freeze(this);
  }

  /** The spec of each value in an element, in the element's own containers. */
  get elementSpec(): SpecsOf<E> {
    return this.structure.tree as SpecsOf<E>;
  }

  override isCompatibleWith(specOrValue: TypeSpec | Value): boolean {
    const other = specOrValue instanceof Value ? specOrValue.spec : specOrValue;
    return this.#pairs(other, (mine, theirs) => mine.isCompatibleWith(theirs));
  }

  override isSubtypeOf(other: TypeSpec): boolean {
    return this.#pairs(other, (mine, theirs) => mine.isSubtypeOf(theirs));
  }

  override equals(other: TypeSpec): boolean {
    return this.#pairs(other, (mine, theirs) => mine.equals(theirs));
  }

  override mostSpecificCommonSupertype(others: readonly TypeSpec[]): this | null {
    const covered = (mine: TypeSpec, theirs: TypeSpec): boolean => mine.mostSpecificCommonSupertype([theirs]) !== null;
    if (!others.every((other) => this.#pairs(other, covered))) return null;
    const widen = (spec: TypeSpec, leaf: number): TypeSpec =>
      spec.mostSpecificCommonSupertype(others.map((other) => (other as DatasetSpec).structure.specs[leaf])) as TypeSpec;
    return new DatasetSpec(this.structure.map(widen)) as this;
  }

  override toString(): string {
    const { structure } = this;
    const { paths, specs } = structure;
    const leaves = specs.map((spec, leaf) => (structure.isLeaf ? spec : `${paths[leaf].join(".")}: ${spec}`));
    return `DatasetSpec(${leaves.join(", ")})`;
  }

  #pairs(other: unknown, holds: (mine: TypeSpec, theirs: TypeSpec) => boolean): boolean {
    if (!(other instanceof DatasetSpec) || !this.structure.hasContainersOf(other.structure)) return false;
    return this.structure.specs.every((spec, leaf) => holds(spec, other.structure.specs[leaf]));
  }

  /** @internal None, since it compares its elements' specs instead. */
  parts(): SpecPart[] {
    return [];
  }

  /** @internal */
  withParts(): DatasetSpec<E> {
    return this;
  }

  /** @internal */
  symbolic(placeholder: Placeholder): Dataset {
    return new Dataset(this as DatasetSpec, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return "DatasetSpec";
  }
}

/** The structure of a nest of specs that a user wrote. */
export function signatureOf(specs: unknown, name: string): Structure {
  const structure = Structure.of(specs);
  const odd = structure.specs.findIndex((spec) => !(spec instanceof TypeSpec));
  if (odd === -1) return structure;
  const fix = `Group specs with ${terms.aTuple} or ${terms.aDict}: to \`tf.data\` a list is one leaf.`;
  throw wrongKind(name, "made of specs", structure.specs[odd], fix);
}

/**
 * A lazy sequence of elements, each a tensor or a nest of them. Every method returns a new dataset, and nothing runs
 * until a `for…of` asks for elements.
 * @example [...tf.data.Dataset.range(5).map((x) => tf.square(x)).batch(2)] // [0, 1], [4, 9], [16]
 */
export class Dataset<E = unknown> extends Value<DatasetSpec, Stage> {
  /** The spec of each value in an element, as far as it is known without running the pipeline. */
  get elementSpec(): SpecsOf<E> {
    return this.structure.tree as SpecsOf<E>;
  }

  /** Runs the pipeline from its start. */
  [Symbol.iterator](): IterableIterator<E> {
    const { structure } = this;
    const pull = withOrders(this.stage, start(this.stage));
    let hasFailed = false;
    return {
      next() {
        const element = attempt(pull);
        if (element instanceof RowsplitError) {
          // A loop that catches errors and goes on gathers its own evidence.
          const error = hasFailed ? element : withSecondOpinion(element);
          hasFailed = true;
          throw error;
        }
        return element === null
          ? { done: true, value: undefined }
          : { done: false, value: structure.pack(element.leaves) as E };
      },
      [Symbol.iterator]() {
        return this;
      },
    };
  }

  /** @internal For passes that code which is not run would have made. */
  skipPasses(reads: number | null, starts: number, refuse: () => void): void {
    skipPasses(this.stage, reads, starts, refuse);
  }

  override toString(): string {
    return String(this.spec).replace("DatasetSpec", "Dataset");
  }

  /** @internal */
  get structure(): Structure {
    return this.spec.structure;
  }

  /** @internal The last stage of its pipeline. */
  get stage(): Stage {
    return this.contents;
  }

  get [Symbol.toStringTag](): string {
    return "Dataset";
  }
}
