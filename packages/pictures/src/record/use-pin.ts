import { useState } from "react";
import type { RecordView } from "./schema.ts";

/** The pinned span, and the field that is shown byte by byte. Kept by name, they survive an edit or a change of record. */
export function usePin({ fields, spans }: RecordView, firstKey?: string) {
  const [pin, setPin] = useState<{ name: string; field: number; part: number } | null>(null);
  const firstSpanOf = (field: number): number => spans.findIndex((span) => span.field === field);

  function setPinned(at: number | null): void {
    const field = spans[at ?? -1]?.field;
    setPin(at === null || !fields[field] ? null : { name: fields[field].name, field, part: at - firstSpanOf(field) });
  }

  // Names repeat in a message of unknown type, so the same place comes first.
  const field =
    pin && fields[pin.field]?.name === pin.name ? pin.field : fields.findIndex(({ name }) => name === pin?.name);
  if (pin === null || field === -1) {
    const named = fields.findIndex(({ isFeature, name }) => isFeature && name === firstKey);
    const opened = named === -1 ? fields.findIndex(({ isFeature }) => isFeature) : named;
    return { pinned: null, opened: Math.max(0, opened), setPinned };
  }
  const at = firstSpanOf(field) + pin.part;
  return { pinned: spans[at]?.field === field ? at : null, opened: field, setPinned };
}
