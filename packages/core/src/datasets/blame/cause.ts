import type { RowsplitError } from "../../errors/errors.ts";
import { failedCallOf } from "../../values/dispatch.ts";

/** The same for errors of one kind, from one op, about one key. Sizes and values may differ. */
export function causeOf(error: RowsplitError): string {
  const { code, path = [] } = error.diagnosis;
  return JSON.stringify([code, failedCallOf(error)?.op.name, path.filter((step) => typeof step === "string")]);
}
