import { ExtensionValue, type RowsReport, reportOnRows } from "@rowsplit/core/internal";
import { clip } from "../../shared/describe/cells.ts";
import { inspect } from "../../shared/describe/format.ts";
import { coreProse } from "../../shared/describe/language.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import type { EncoderRequest } from "../request.ts";
import type { ExtensionView } from "../schema.ts";
import { ENCODER_LIMITS } from "./limits.ts";
import { isExtension, opened, partsOf } from "./parts.ts";
import { describeReport } from "./report.ts";

/** Trying the laws runs the encoder hundreds of times, which moving a window must not repeat. */
const reports = new WeakMap<ExtensionValue, RowsReport>();

function batchingOf(value: ExtensionValue, request: EncoderRequest): ExtensionView["batching"] {
  try {
    const tried = reports.get(value) ?? reportOnRows(value, ENCODER_LIMITS.rows);
    reports.set(value, tried);
    const refusal = tried.refusal === null ? undefined : clip(coreProse(tried.refusal), LIMITS.message);
    return { rows: tried.rows, refusal, encoder: describeReport(tried.report, request) };
  } catch (error) {
    // The laws let an error of the user's own class pass. The fields are still worth drawing.
    return { rows: 0, refusal: `The encoder threw ${inspect(error)}.` };
  }
}

/** A value of an extension type, or its spec. */
export function describeExtension(value: unknown, request: EncoderRequest): ExtensionView | undefined {
  if (!isExtension(value)) return undefined;
  const { typeName, batchable } = opened(value);
  const hasValues = value instanceof ExtensionValue && value.placeholder === null;
  return {
    kind: "extension",
    type: clip(typeName, LIMITS.label),
    form: hasValues ? "value" : value instanceof ExtensionValue ? "symbolic" : "spec",
    batchable,
    fields: partsOf(value, { id: "fields", windows: request.windows }),
    batching: hasValues && batchable && request.batching ? batchingOf(value, request) : undefined,
  };
}
