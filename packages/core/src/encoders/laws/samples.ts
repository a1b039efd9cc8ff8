import { ValueError } from "../../errors/errors.ts";
import { cellsOf } from "../../ops/origins.ts";
import { isAnyTensor } from "../../values/any-tensor.ts";
import { wrongKind } from "../../values/params.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import { Value } from "../../values/value.ts";
import { componentsIn } from "../extension/components.ts";
import { isExtensionValue } from "../extension/equality.ts";

/** Groups of two and of three are drawn in every order from this many of the smallest samples. */
const PAIRED = 8;
const TRIPLED = 3;

/** The narrowest spec of all the samples. Refuses samples that no one spec covers. */
export function commonSpec(samples: readonly Value[]): TypeSpec {
  if (!Array.isArray(samples) || samples.length === 0) {
    throw wrongKind(
      "samples",
      "a list of at least one value",
      samples,
      "Pass two or three values that differ, in brackets.",
    );
  }
  let spec: TypeSpec | null = null;
  for (const [item, sample] of samples.entries()) {
    if (!(sample instanceof Value)) throw wrongKind(`samples[${item}]`, "a tensor or an extension value", sample);
    const wider: TypeSpec | null = spec === null ? sample.spec : spec.mostSpecificCommonSupertype([sample.spec]);
    if (wider === null) {
      const [expected, actual] = [String(spec), String(sample.spec)];
      throw new ValueError(
        `Sample ${item} cannot share a batch with those before it: it is \`${actual}\`, and they are \`${expected}\`.`,
        {
          code: "samples-differ",
          element: item,
          expected,
          actual,
          fix: "Pass samples of one type that differ only in their values and shapes.",
        },
        { marks: [{ param: "samples", item }] },
      );
    }
    spec = wider;
  }
  return spec as TypeSpec;
}

/** The dense, ragged and sparse tensors in a value, however deep. */
export function tensorsIn(value: Value): Value[] {
  return isExtensionValue(value) ? componentsIn(value).flatMap(tensorsIn) : [value];
}

function sizeOf(value: Value): number {
  const tensors = tensorsIn(value).filter((tensor) => isAnyTensor(tensor) || tensor instanceof SparseTensor);
  return tensors.reduce((sum, tensor) => sum + cellsOf(tensor).length, 0);
}

/** The groups of samples to try, as positions: the fewest samples first, and among those the fewest cells. */
export function groupsOf(samples: readonly Value[]): number[][] {
  const sizes = samples.map(sizeOf);
  const all = [...samples.keys()];
  const bySize = all.toSorted((a, b) => sizes[a] - sizes[b]);
  const extend = (groups: number[][], pool: number[]): number[][] =>
    groups.flatMap((group) => pool.map((next) => [...group, next]));
  const [paired, tripled] = [bySize.slice(0, PAIRED), bySize.slice(0, TRIPLED)];
  const groups = [
    ...extend([[]], all),
    ...extend(extend([[]], paired), paired),
    ...extend([[bySize[0]]], bySize.slice(PAIRED)),
    ...extend(extend(extend([[]], tripled), tripled), tripled),
    ...(all.length > TRIPLED ? [all] : []),
  ];
  const cells = (group: number[]): number => group.reduce((sum, at) => sum + sizes[at], 0);
  return groups.sort((a, b) => a.length - b.length || cells(a) - cells(b));
}
