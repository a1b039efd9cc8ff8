import { RECORD_LIMITS, type RecordSpan, type RecordView } from "./schema.ts";

export function hex(number: number, digits = 2): string {
  return number.toString(16).padStart(digits, "0");
}

/** The bytes of one span on one line. */
export interface ByteRun {
  readonly span: number;
  readonly bytes: readonly number[];
}

export type DumpLine =
  { readonly offset: number; readonly runs: readonly ByteRun[] } | { readonly offset: number; readonly hidden: number };

/** Cuts the shown lines at the spans' boundaries, and marks each stretch that is left out. */
export function layoutDump({ lines, spans, size }: RecordView): DumpLine[] {
  const laid: DumpLine[] = [];
  let [reached, span] = [0, 0];
  for (const { offset, bytes } of lines) {
    if (offset > reached) laid.push({ offset: reached, hidden: offset - reached });
    const runs: { span: number; bytes: number[] }[] = [];
    for (const [column, byte] of bytes.entries()) {
      while (span < spans.length - 1 && spans[span].end <= offset + column) span++;
      if (runs.at(-1)?.span !== span) runs.push({ span, bytes: [] });
      runs[runs.length - 1].bytes.push(byte);
    }
    laid.push({ offset, runs });
    reached = offset + bytes.length;
  }
  if (reached < size) laid.push({ offset: reached, hidden: size - reached });
  return laid;
}

export function isShown({ lines }: RecordView, byte: number): boolean {
  return lines.some(({ offset }) => offset <= byte && byte < offset + RECORD_LIMITS.bytesPerLine);
}

/** A field's spans in the groups that get one label: a tag goes with the length that follows it. */
export function groupsOfField(spans: readonly RecordSpan[], field: number): number[][] {
  const groups: number[][] = [];
  for (const [at, span] of spans.entries()) {
    if (span.field !== field) continue;
    if (span.role === "length" && groups.length > 0) groups[groups.length - 1].push(at);
    else groups.push([at]);
  }
  return groups;
}

/** The span that a key leads to: Left and Right go by span, Up and Down by field. */
export function spanAfterKey(spans: readonly RecordSpan[], at: number | null, key: string): number | undefined {
  const last = spans.length - 1;
  const startsField = (index: number): boolean => spans[index].field !== spans[index - 1]?.field;
  const from = at ?? -1;
  const moves: Record<string, (() => number) | undefined> = {
    Home: () => 0,
    End: () => last,
    ArrowLeft: () => from - 1,
    ArrowRight: () => from + 1,
    ArrowUp: () => spans.findLastIndex((_, index) => index < from && startsField(index)),
    ArrowDown: () => {
      const next = spans.findIndex((_, index) => index > from && startsField(index));
      return next === -1 ? from : next;
    },
  };
  const move = moves[key];
  return move && last >= 0 ? Math.max(0, Math.min(last, move())) : undefined;
}

/** The span that stands for each field: its first value, or else its first tag. */
export function mainSpansOf(spans: readonly RecordSpan[]): Map<number, number> {
  const main = new Map<number, number>();
  for (const [at, { field, role }] of spans.entries()) {
    const known = main.get(field);
    if (known === undefined || (role === "value" && spans[known].role !== "value")) main.set(field, at);
  }
  return main;
}
