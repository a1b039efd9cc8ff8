import type { PathStep } from "../../errors/diagnosis.ts";
import { ValueError } from "../../errors/errors.ts";
import { count, pathText } from "../../errors/words.ts";
import { leafPaths, type Outline, outlineOf } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import { Value } from "../../values/value.ts";
import { unbatchSpec } from "../batching.ts";
import { encodingPartsOf } from "../extension/codec.ts";
import type { ExtensionTypeSpec } from "../extension/spec.ts";
import { isShaped } from "../tensor-codecs.ts";

/** The leaves of `elems`, each of which is cut into rows. */
export interface Inputs {
  readonly outline: Outline;
  readonly paths: readonly (readonly PathStep[])[];
  readonly values: readonly Value[];
  readonly rowSpecs: readonly TypeSpec[];
  /** The number of rows, as far as the specs know it. */
  readonly length: Dim;
}

const marks = [{ param: "elems" }];
const elemsText = (path: readonly PathStep[]): string => `\`elems\`${pathText(path)}`;

/** How many rows one tensor in `elems` has. */
interface RowCount {
  readonly path: readonly PathStep[];
  readonly length: Dim;
}

function rowCounts(spec: TypeSpec, path: readonly PathStep[]): RowCount[] {
  if (isShaped(spec)) return [{ path, length: spec.shape.get(0) }];
  return encodingPartsOf(spec as ExtensionTypeSpec).flatMap((part) => rowCounts(part.spec, [...path, ...part.path]));
}

/** The one number of rows, or null while none is known. */
export function sharedLength(counts: readonly RowCount[], Refusal = ValueError): Dim {
  const [first, ...others] = counts.filter(({ length }) => length !== null);
  const odd = others.find(({ length }) => length !== first.length);
  if (odd === undefined) return first?.length ?? null;
  const [expected, actual] = [first.length, odd.length] as number[];
  throw new Refusal(
    `Cannot map over these together: along axis 0, ${elemsText(first.path)} has ${count(expected, "row")} and ${elemsText(odd.path)} has ${actual}.`,
    {
      code: "row-counts-differ",
      path: odd.path,
      axis: 0,
      expected,
      actual,
      fix: "`fn` gets one row of each, so give them the same number of rows.",
    },
    { marks },
  );
}

function rowSpecOf({ spec }: Value, path: readonly PathStep[], wasLiteral: boolean): TypeSpec {
  if (!isShaped(spec) || spec.shape.rank !== 0) return unbatchSpec(spec);
  throw new ValueError(
    `${elemsText(path)} is a scalar, which has no rows to map over.`,
    {
      code: "unbatch-scalar",
      path,
      axis: 0,
      fix:
        wasLiteral && path.length > 0
          ? "A list in `elems` is a nest of inputs. Make it one tensor with `tf.constant`."
          : "Give it an axis 0, for example with `tf.expandDims`.",
    },
    { marks },
  );
}

export function readInputs(elems: unknown): Inputs {
  const outline = outlineOf(nestRules(), elems);
  if (outline.leaves.length === 0) {
    const fix = "Pass a tensor, or a nest of them.";
    throw new ValueError(
      "`elems` holds no tensor to map over.",
      { code: "no-values", path: ["elems"], fix },
      { marks },
    );
  }
  const paths = leafPaths(outline);
  const values = outline.leaves.map((leaf) => (leaf instanceof Value ? leaf : toDense(leaf, "elems")));
  const rowSpecs = values.map((value, at) => rowSpecOf(value, paths[at], value !== outline.leaves[at]));
  const length = sharedLength(values.flatMap((value, at) => rowCounts(value.spec, paths[at])));
  return { outline, paths, values, rowSpecs, length };
}
