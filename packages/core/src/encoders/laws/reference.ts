// What a batch of values should be, found without the encoder's `encode` and `decode`. An encoder whose two halves make
// the same mistake passes every round trip, and only this shows it up.
import type { Dim } from "../../values/tensor-shape.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { batchSpec, stackValues } from "../batching.ts";
import { clashIn } from "../clash.ts";
import { type AnyExtension, componentsIn, fromComponents } from "../extension/components.ts";
import { ExtensionTypeSpec, stateOf } from "../extension/spec.ts";
import { isShaped } from "../tensor-codecs.ts";

/** No axis of a sample is likely to have this size, so it shows which axis a spec gained. */
const TELLTALE_SIZE = 7919;

function stackedField(spec: TypeSpec, batched: TypeSpec, fields: readonly Value[], batchSize: Dim): Value | null {
  const batchable = isShaped(spec) || (spec instanceof ExtensionTypeSpec && stateOf(spec).layout.type.batchEncoder);
  if (!batchable || !batchSpec(spec, TELLTALE_SIZE).equals(batched)) return null;
  try {
    return stackValues(spec, fields, batchSize);
  } catch (error) {
    if (clashIn(error) === null) throw error;
    return null;
  }
}

/**
 * `fallback`, the batch that the encoder made, with each field that the encoder's `batch` gives a new axis 0 replaced by
 * the stack of that field. Other fields, such as one that a batch shares, stay as the encoder made them.
 */
export function referenceBatch(spec: TypeSpec, values: readonly Value[], batchSize: Dim, fallback: () => Value): Value {
  const telltale = batchSpec(spec, TELLTALE_SIZE);
  if (!(spec instanceof ExtensionTypeSpec && telltale instanceof ExtensionTypeSpec)) return fallback();
  const [own, batched] = [stateOf(spec), stateOf(telltale)];
  const tensorsAt = ({ leaves }: typeof own): string => String(leaves.map((leaf) => leaf instanceof TypeSpec));
  if (own.layout.signature !== batched.layout.signature || tensorsAt(own) !== tensorsAt(batched)) return fallback();
  const [rows, batchedSpecs] = [(values as AnyExtension[]).map(componentsIn), telltale.componentSpecs];
  const stacks = spec.componentSpecs.map((field, at) =>
    stackedField(
      field,
      batchedSpecs[at],
      rows.map((row) => row[at]),
      batchSize,
    ),
  );
  const like = batchSpec(spec, batchSize) as ExtensionTypeSpec;
  if (!stacks.includes(null)) return fromComponents(like, stacks);
  const made = fallback();
  if (!like.isCompatibleWith(made)) return made;
  const theirs = componentsIn(made as AnyExtension);
  return fromComponents(
    like,
    stacks.map((stack, at) => stack ?? theirs[at]),
  );
}
