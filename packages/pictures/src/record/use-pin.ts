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
    const first = fields.findIndex(({ isFeature }) => isFeature);
    // Another key in the place of a missing one would look like the one that was asked for.
    return { pinned: null, opened: firstKey === undefined ? Math.max(0, first) : named, setPinned };
  }
  const at = firstSpanOf(field) + pin.part;
  return { pinned: spans[at]?.field === field ? at : null, opened: field, setPinned };
}
