import { type ErrorClass, RowsplitError } from "../../errors/errors.ts";
import { terms } from "../../errors/language.ts";
import { quote } from "../../errors/words.ts";
import { isPlainObject } from "../../values/options.ts";
import { wrongKind } from "../../values/params.ts";
import { Tensor } from "../../values/tensor.ts";
import { Example, type Feature, type Numbers } from "./messages/classes.ts";
import { nodeFrom } from "./messages/message.ts";
import type { MessageNode } from "./messages/node.ts";
import { listedIn } from "./messages/scalars.ts";
import { EXAMPLE, FEATURE, type ScalarType } from "./messages/schema.ts";

function featureFor(key: unknown, feature: unknown): MessageNode {
  if (typeof key !== "string") throw wrongKind("key", "a string", key);
  try {
    return nodeFrom(FEATURE, feature, "feature");
  } catch (error) {
    if (!(error instanceof RowsplitError)) throw error;
    const Refusal = error.constructor as ErrorClass;
    const path = [key, ...(error.diagnosis.path ?? []).slice(1)];
    throw new Refusal(`Cannot add ${quote(key)}. ${error.problem}`, { ...error.diagnosis, path });
  }
}

/**
 * Builds a `tf.train.Example` one feature at a time. Each method returns the builder, and a key that is added again
 * loses its earlier value.
 * @example new tf.TfExampleBuilder().addBytesFeature("name", "fern").addIntsFeature("sizes", [2, 3]).serializedExample
 */
export class TfExampleBuilder {
  #example = new Example();

  /** A copy of the example so far: changing it does not change the builder. */
  get example(): Example {
    return new Example(this.#example);
  }

  /** The example so far in wire form, ready for a TFRecord file or `tf.io.parseExample`. */
  get serializedExample(): Uint8Array {
    return this.#example.serialize();
  }

  /** Starts again from a copy of `example`. */
  set(example: Example): this {
    this.#example = new Example(nodeFrom(EXAMPLE, example, "example") as never);
    return this;
  }

  /** Starts again with no features. */
  reset(): this {
    return this.set(new Example());
  }

  /** Adds one string or several; text is stored as UTF-8. A string tensor gives its values. */
  addBytesFeature(key: string, value: string | Uint8Array | readonly (string | Uint8Array)[] | Tensor): this {
    return this.#addValues(key, "bytes", value instanceof Tensor ? value.toList() : value);
  }

  /** Adds one number or several, each rounded to a float32. */
  addFloatsFeature(key: string, value: number | Numbers): this {
    return this.#addValues(key, "float", value);
  }

  /** Adds one integer or several. Write those beyond 2^53 as bigints. */
  addIntsFeature(key: string, value: number | bigint | Numbers): this {
    return this.#addValues(key, "int64", value);
  }

  /** Adds a copy of a ready-made feature. */
  addFeature(key: string, feature: Feature): this {
    return this.#add([[key, feature]]);
  }

  /** Adds a copy of each ready-made feature, under its key. */
  addFeatureDict(featureDict: Readonly<Record<string, Feature>>): this {
    if (!isPlainObject(featureDict))
      throw wrongKind("featureDict", `${terms.aDict} with a \`Feature\` for each key`, featureDict);
    return this.#add(Object.entries(featureDict));
  }

  get [Symbol.toStringTag](): string {
    return "TfExampleBuilder";
  }

  #addValues(key: string, type: ScalarType, value: unknown): this {
    return this.#add([[key, { [`${type}List`]: { value: listedIn(type, value) ?? [value] } }]]);
  }

  #add(features: readonly [string, unknown][]): this {
    // All are checked before any is added, so that a refusal changes nothing.
    const nodes = features.map(([key, feature]) => featureFor(key, feature));
    for (const [at, [key]] of features.entries()) this.#example.features.node.touch().entries.set(key, nodes[at]);
    return this;
  }
}
