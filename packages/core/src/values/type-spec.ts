import { ValueError } from "../errors/errors.ts";
import { type Dim, shapeText, TensorShape } from "./tensor-shape.ts";
import type { Tuple } from "./tuple.ts";
import { type Placeholder, Value } from "./value.ts";

/** A spec's parts, in a fixed order. Shapes and inner specs may be partly unknown; the others must be equal to match. */
export type SpecPart = TensorShape | TypeSpec | string | number | boolean | null;

type Relation = "isCompatibleWith" | "isSubtypeOf" | "equals";

/** Describes a set of values without holding one: their kind, dtype and what is known of their shape. */
export abstract class TypeSpec {
  /** @internal */
  abstract parts(): readonly SpecPart[];
  /** @internal The spec of this kind that has these parts. */
  abstract withParts(parts: readonly SpecPart[]): TypeSpec;
  /** @internal A value of this spec for a trace. */
  abstract symbolic(placeholder: Placeholder): Value;
  abstract get [Symbol.toStringTag](): string;

  /** Whether some value could have both specs. Given a value, whether this spec describes it. */
  isCompatibleWith(specOrValue: TypeSpec | Value): boolean {
    const other = specOrValue instanceof Value ? specOrValue.spec : specOrValue;
    return this.#matches(other, "isCompatibleWith");
  }

  /** Whether every value of this spec also has the spec `other`. */
  isSubtypeOf(other: TypeSpec): boolean {
    return this.#matches(other, "isSubtypeOf");
  }

  /** Whether both specs say exactly the same. */
  equals(other: TypeSpec): boolean {
    return this.#matches(other, "equals");
  }

  /** The narrowest spec that covers this one and the others, or null when they differ in more than shape. */
  mostSpecificCommonSupertype(others: readonly TypeSpec[]): this | null {
    if (!others.every((other) => this.#matches(other, null))) return null;
    const widen = (part: SpecPart, at: number): SpecPart =>
      part instanceof TensorShape || part instanceof TypeSpec
        ? part.mostSpecificCommonSupertype(others.map((other) => other.parts()[at] as TensorShape & TypeSpec))
        : part;
    return this.withParts(this.parts().map(widen)) as this;
  }

  /** With no relation, any two shapes match. */
  #matches(other: unknown, relation: Relation | null): boolean {
    if (!(other instanceof TypeSpec) || other.constructor !== this.constructor) return false;
    const theirs = other.parts();
    return this.parts().every((mine, at) => {
      const part = theirs[at];
      if (mine instanceof TensorShape)
        return part instanceof TensorShape && (relation === null || mine[relation](part));
      if (!(mine instanceof TypeSpec && part instanceof TypeSpec)) return mine === part || Object.is(mine, part);
      return relation === null ? mine.#matches(part, null) : mine[relation](part);
    });
  }
}

/** What a composite value is made of: one tensor, or a list or tuple of them. A spec's components are specs. */
export type Components<Leaf> = Leaf | readonly Leaf[] | Tuple<Leaf[]>;

/** The spec of a value that is made of dense tensors, which `expandComposites` lays open. */
export abstract class CompositeSpec extends TypeSpec {
  /** The specs of the tensors that a value of this spec is made of. */
  abstract get componentSpecs(): Components<TypeSpec>;
}

/** `shape` with a new axis 0. */
export function batchedShape(shape: TensorShape, batchSize: Dim): TensorShape {
  return new TensorShape([batchSize]).concatenate(shape);
}

/** `shape` without its axis 0. */
export function unbatchedShape(shape: TensorShape): TensorShape {
  if (shape.rank !== 0) return shape.get("1:");
  throw new ValueError(`Cannot unbatch a spec of shape ${shapeText([])}: a scalar has no axis 0 to remove.`, {
    code: "unbatch-scalar",
    axis: 0,
    fix: "Unbatch only what has been batched.",
  });
}
