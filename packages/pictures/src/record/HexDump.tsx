import { memo, useEffect, useMemo, useRef } from "react";
import { count } from "../shared/words/text.ts";
import { Bytes } from "./Bytes.tsx";
import { type ByteRun, hex, layoutDump, spanAfterKey } from "./layout.ts";
import { RECORD_LIMITS, type RecordView } from "./schema.ts";

const COLUMNS = Array.from({ length: RECORD_LIMITS.bytesPerLine }, (_, column) => hex(column, 1));

interface Shared {
  view: RecordView;
  /** By field. */
  tones: readonly (number | undefined)[];
  lit: number | null;
}

const Line = memo(function Line({
  view,
  tones,
  lit,
  offset,
  runs,
}: Shared & { offset: number; runs: readonly ByteRun[] }) {
  return (
    <div className="record-line">
      <span className="record-offset">{hex(offset)}</span>
      {runs.map(({ span: at, bytes }) => (
        <Bytes
          key={at}
          at={at}
          span={view.spans[at]}
          bytes={bytes}
          tone={tones[view.spans[at]?.field]}
          isLit={at === lit}
        />
      ))}
    </div>
  );
});

interface Props extends Shared {
  pinned: number | null;
  onPin(span: number | null): void;
  onReveal(offset: number): void;
}

export function HexDump({ view, tones, lit, pinned, onPin, onReveal }: Props) {
  const lines = useMemo(() => layoutDump(view), [view]);
  const scroller = useRef<HTMLDivElement>(null);
  // Only the dump scrolls: `scrollIntoView` would move the page as well.
  useEffect(() => {
    const box = scroller.current;
    const parts = lines.length > 0 ? [...(box?.querySelectorAll<HTMLElement>(`[data-span="${pinned}"]`) ?? [])] : [];
    if (!box || parts.length === 0) return;
    const isVisible = ({ offsetTop, offsetHeight }: HTMLElement) =>
      offsetTop - offsetHeight >= box.scrollTop && offsetTop + offsetHeight <= box.scrollTop + box.clientHeight;
    if (!parts.some(isVisible)) box.scrollTop = parts[0].offsetTop - box.clientHeight / 3;
  }, [pinned, lines]);

  return (
    <div
      ref={scroller}
      className="record-dump"
      role="application"
      aria-label="Bytes. Left and Right move by part, Up and Down by field."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the dump is one tab stop, and takes the arrow keys.
      tabIndex={0}
      style={{ "--offset-digits": hex(Math.max(0, view.size - 1)).length } as React.CSSProperties}
      onKeyDown={(event) => {
        const next = event.key === "Escape" && pinned !== null ? null : spanAfterKey(view.spans, pinned, event.key);
        if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onPin(next);
      }}
    >
      <div className="record-line record-columns" aria-hidden="true">
        <span className="record-offset" />
        {COLUMNS.map((column) => (
          <i key={column}>{column}</i>
        ))}
      </div>
      {lines.map((line) =>
        "runs" in line ? (
          <Line
            key={line.offset}
            view={view}
            tones={tones}
            lit={line.runs.some(({ span }) => span === lit) ? lit : null}
            {...line}
          />
        ) : (
          <button
            key={`gap ${line.offset}`}
            type="button"
            className="record-gap pic-link"
            onClick={() => {
              // The button is about to go.
              scroller.current?.focus({ preventScroll: true });
              onPin(null);
              onReveal(line.offset);
            }}
          >
            {count(line.hidden, "more byte")}
          </button>
        ),
      )}
    </div>
  );
}
