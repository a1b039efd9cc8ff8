// A serialized Example at fault, by its keys and not as bytes.
import { type errors, Tensor } from "@rowsplit/core";
import {
  abridgementOf,
  type ByteStrings,
  failedCallOf,
  keysHolding,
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

/** The one key whose bytes a decoder refused. Empty bytes may be the default of any key. */
function decodedKey(record: Uint8Array, error: errors.RowsplitError): string | undefined {
  const given = error.diagnosis.path?.[0] === "contents" && failedCallOf(error)?.args.contents;
  if (!(given instanceof Tensor) || given.dtype !== "string" || given.dims.length > 0) return undefined;
  const contents = (given.storage as ByteStrings).bytesAt(0);
  const keys = contents.length === 0 ? [] : keysHolding(record, contents);
  return keys.length === 1 ? keys[0] : undefined;
}

/** Undefined unless the element is one record with features. The key at fault comes first, even if it is missing. */
export function describeFaultRecord(leaves: readonly Value[], error: errors.RowsplitError): FaultRecord | undefined {
  const [value] = leaves;
  const isBytes = leaves.length === 1 && value instanceof Tensor && value.dtype === "string" && value.dims.length === 0;
  if (!isBytes || abridgementOf(value)) return undefined;
  const bytes = (value.storage as ByteStrings).bytesAt(0);
  const { features } = previewRecord(bytes);
  if (features.length === 0) return undefined;
  const faultyKey = wasParsed(value, error) ? faultyKeyOf(error.diagnosis) : decodedKey(bytes, error);
  const all = features.map((feature) => {
    const { name, holds, preview } = featureHeading(feature.key, feature);
    return { name, holds, preview, atFault: feature.key === faultyKey };
  });
  if (faultyKey !== undefined && !all.some(({ atFault }) => atFault))
    all.push({ name: shownText(faultyKey), holds: "", preview: "missing", atFault: true });
  const shown = all.toSorted((a, b) => Number(b.atFault) - Number(a.atFault)).slice(0, DATASET_LIMITS.features);
  return { features: shown, omitted: all.length - shown.length };
}
