import { RECORD_LIMITS, type RecordView } from "../schema.ts";

const { bytesPerLine, lines: MOST_LINES } = RECORD_LIMITS;
/** A record of up to this many lines is shown whole. */
const SHORT_RECORD = 32;
const LINES_OF_A_SPAN = 3;
const LINES_AT_FOCUS = 32;

/** The lines worth showing: where each span begins and ends, and a stretch from the byte `focus` on. */
export function chooseLines(
  bytes: Uint8Array,
  spans: readonly { start: number; end: number }[],
  focus?: number,
): RecordView["lines"] {
  const lineOf = (offset: number): number => Math.floor(offset / bytesPerLine);
  const lastLine = lineOf(bytes.length - 1);
  const wanted = new Set<number>();
  function want(first: number, last: number): void {
    for (let line = Math.max(0, first); line <= Math.min(last, lastLine); line++) wanted.add(line);
  }
  if (lastLine < SHORT_RECORD) want(0, lastLine);
  for (const { start, end } of spans) {
    const [first, last] = [lineOf(start), lineOf(end - 1)];
    // Hiding one line would save nothing.
    want(first, last - first <= LINES_OF_A_SPAN + 1 ? last : first + LINES_OF_A_SPAN - 1);
    want(last, last);
  }
  const focused = Number.isSafeInteger(focus) ? Math.min(lineOf(focus as number), lastLine) : undefined;
  if (focused !== undefined) want(focused, focused + LINES_AT_FOCUS - 1);

  const lines = [...wanted].sort((a, b) => a - b);
  const from = Math.max(0, Math.min(lines.indexOf(focused ?? 0) - LINES_AT_FOCUS, lines.length - MOST_LINES));
  return lines.slice(from, from + MOST_LINES).map((line) => {
    const offset = line * bytesPerLine;
    return { offset, bytes: [...bytes.subarray(offset, offset + bytesPerLine)] };
  });
}
