import { SparseTensor, type TypeSpec } from "@rowsplit/core";
import { batchingStages, differenceOf, type NamedComponent, rowsOfValue, Value } from "@rowsplit/core/internal";
import { clip } from "../../shared/describe/cells.ts";
import { coreProse } from "../../shared/describe/language.ts";
import { summaryOf } from "../../shared/describe/summary.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import type { EncoderFlow, ValuePart } from "../schema.ts";
import { type Spot, within } from "./inset.ts";
import { listParts, type Member, memberAt, membersOf, partOf, partsOf, pathOf, pieceOf } from "./parts.ts";

const rankOf = (value: unknown) => (value instanceof Value ? summaryOf(value).dims?.length : undefined);

/** A batch of sparse tensors takes the largest dense shape, so only the entries are compared. */
function rowDiffers(original: unknown, row: Value): boolean {
  if (!(original instanceof SparseTensor && row instanceof SparseTensor)) {
    return differenceOf(original, row, true) !== null;
  }
  return (["indices", "values"] as const).some((part) =>
    differenceOf(original.contents[part], row.contents[part], true),
  );
}

/** One row for each sample, or null if axis 0 is not the batch's. */
function rowsBySample(value: unknown, size: number): Value[] | null {
  if (!(value instanceof Value) || summaryOf(value).dims?.[0] !== size) return null;
  try {
    return rowsOfValue(value, size).rows;
  } catch {
    // A sparse tensor whose indices are out of order has no rows, and is drawn whole.
    return null;
  }
}

function batchedPart(member: Member, spot: Spot, size: number, originals?: readonly unknown[]): ValuePart {
  const whole = partOf(member, spot);
  const gainedAxis = originals === undefined || rankOf(originals[0]) === (rankOf(member.value) ?? 0) - 1;
  const rows = whole.role === "tensor" && gainedAxis ? rowsBySample(member.value, size) : null;
  if (rows === null) return whole;
  const pieces = rows.map((row, at) => ({
    ...pieceOf(row, within(spot, `row${at}`)),
    differs: originals && rowDiffers(originals[at], row),
  }));
  return { ...whole, pieces, bySample: true };
}

function decodedParts(decoded: Value, values: readonly Value[], spot: Spot) {
  const fields = values.map((value) => membersOf(value));
  const originalsOf = ({ path }: Member) =>
    fields.map(
      (members) =>
        memberAt(
          members,
          path.map(({ key }) => key),
        )?.value,
    );
  return listParts(membersOf(decoded), spot, (member, at) =>
    batchedPart(member, at, values.length, originalsOf(member)),
  );
}

/** Batches the samples at `positions`, of which there are few enough to draw. It runs their encoder. */
export function flowOf(
  spec: TypeSpec,
  samples: readonly Value[],
  positions: readonly number[],
  spot: Spot,
): EncoderFlow {
  const values = positions.map((at) => samples[at]);
  const { components, stacked, batchedSpec, decoded, failure } = batchingStages(values, spec);
  const fields = membersOf(spec);
  const componentMembers = (named: readonly NamedComponent[], side: "tensor" | "spec"): Member[] =>
    named.map((component) => ({ path: pathOf(component.path, fields), value: component[side] }));
  const specsOf = (named: readonly NamedComponent[] | null | undefined) =>
    named ? listParts(componentMembers(named, "spec"), spot) : undefined;
  return {
    values: positions.map((sample, at) => ({
      sample,
      fields: partsOf(values[at], within(spot, `value${at}`)),
      components: components
        ? listParts(componentMembers(components[at], "tensor"), within(spot, `components${at}`))
        : undefined,
    })),
    stacked: stacked
      ? listParts(componentMembers(stacked, "tensor"), within(spot, "stacked"), (member, at) =>
          batchedPart(member, at, values.length),
        )
      : undefined,
    decoded: decoded ? decodedParts(decoded, values, within(spot, "decoded")) : undefined,
    specs: {
      values: partsOf(spec, spot),
      components: specsOf(components?.[0]),
      stacked: specsOf(stacked),
      decoded: batchedSpec ? partsOf(batchedSpec, spot) : undefined,
    },
    failure: failure ? { stage: failure.stage, message: clip(coreProse(failure.message), LIMITS.message) } : undefined,
  };
}
