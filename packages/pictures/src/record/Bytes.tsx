import { hex } from "./layout.ts";
import type { RecordSpan } from "./schema.ts";

interface Props {
  at: number;
  span: RecordSpan | undefined;
  bytes: readonly number[];
  tone: number | undefined;
  isLit: boolean;
}

/** Some bytes of one span. Whoever holds them finds the span that is pointed at by `data-span`. */
export function Bytes({ at, span, bytes, tone, isLit }: Props) {
  return (
    <span className="record-bytes" data-span={at} data-role={span?.role} data-tone={tone} data-lit={isLit || undefined}>
      {bytes.map((byte, column) => (
        <i key={column}>{hex(byte)}</i>
      ))}
    </span>
  );
}

export function spanUnder({ target }: { target: EventTarget }): number | null {
  const found = (target as Element).closest("[data-span]")?.getAttribute("data-span");
  return found ? Number(found) : null;
}
