// A serialized Example at fault, by its keys and not as bytes.
import { type errors, Tensor } from "@rowsplit/core";
import {
  abridgementOf,
  type ByteStrings,
  failedCallOf,
  previewRecord,
  sameValue,
  type Value,
} from "@rowsplit/core/internal";
import { featureHeading } from "../../record/describe/fields.ts";
import { shownText } from "../../record/describe/previews.ts";
import { faultyKeyOf } from "../check/describe.ts";
import { DATASET_LIMITS, type FaultRecord } from "../schema.ts";

/** Whether the call that failed was parsing this record, and not another that lies inside it. */
function wasParsed(record: Tensor, error: errors.RowsplitError): boolean {
  const given = failedCallOf(error)?.args.serialized;
  if (!(given instanceof Tensor)) return false;
  for (let at = 0; at < given.storage.length; at++) if (sameValue(given.storage, at, record.storage, 0)) return true;
  return false;
}

/** Undefined unless the element is one record with features. The key at fault comes first, even if it is missing. */
export function describeFaultRecord(leaves: readonly Value[], error: errors.RowsplitError): FaultRecord | undefined {
  const [value] = leaves;
  const isBytes = leaves.length === 1 && value instanceof Tensor && value.dtype === "string" && value.dims.length === 0;
  if (!isBytes || abridgementOf(value)) return undefined;
  const { features } = previewRecord((value.storage as ByteStrings).bytesAt(0));
  if (features.length === 0) return undefined;
  const faultyKey = wasParsed(value, error) ? faultyKeyOf(error.diagnosis) : undefined;
  const all = features.map((feature) => {
    const { name, holds, preview } = featureHeading(feature.key, feature);
    return { name, holds, preview, atFault: feature.key === faultyKey };
  });
  if (faultyKey !== undefined && !all.some(({ atFault }) => atFault))
    all.push({ name: shownText(faultyKey), holds: "", preview: "missing", atFault: true });
  const shown = all.toSorted((a, b) => Number(b.atFault) - Number(a.atFault)).slice(0, DATASET_LIMITS.features);
  return { features: shown, omitted: all.length - shown.length };
}
