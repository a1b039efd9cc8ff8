import { useImperativeHandle, useLayoutEffect, useRef } from "react";
import { changeCell } from "../state/edits.ts";
import { undoFix } from "../state/fixes.ts";
import type { EditorProps, Mark } from "./editor-props.ts";

/** Longer text fills the editor's greatest height anyway, and is too slow to lay out twice. */
const MAX_COPIED_LENGTH = 10_000;

/** A text area over a copy of its text. The copy gives it height, line numbers and marks, in Monaco's measurements. */
export function PlainEditor({ cellId, source, label, marks, handle, handover }: EditorProps) {
  const area = useRef<HTMLTextAreaElement>(null);

  useImperativeHandle(handle, () => ({
    focus(offset) {
      area.current?.focus();
      if (offset !== undefined) area.current?.setSelectionRange(offset, offset);
    },
  }));

  useLayoutEffect(() => {
    const element = area.current;
    return () => {
      if (element && element === document.activeElement) {
        handover.current = { start: element.selectionStart, end: element.selectionEnd };
      }
    };
  }, [handover]);

  const isLong = source.length > MAX_COPIED_LENGTH;
  const lines = isLong ? [] : source.split("\n");
  let next = 0;
  return (
    <div className="plain-editor">
      <div className="plain-editor-page" data-long={isLong || undefined}>
        <div aria-hidden>
          {lines.map((text) => {
            const start = next;
            next += text.length + 1;
            return <Line key={start} text={text} start={start} marks={marks} />;
          })}
        </div>
        <textarea
          ref={area}
          aria-label={label}
          value={source}
          onChange={(event) => changeCell(cellId, { source: event.target.value })}
          // A text area's own history knows only of what was typed into it.
          onKeyDown={(event) => {
            const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
            if (isUndo && undoFix(cellId)) event.preventDefault();
          }}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
        />
      </div>
    </div>
  );
}

function Line({ text, start, marks }: { text: string; start: number; marks: readonly Mark[] }) {
  const mark = marks.findLast((each) => each.start < start + text.length && each.end > start);
  if (!mark) return <div className="plain-editor-line">{text}</div>;
  const [from, to] = [Math.max(0, mark.start - start), mark.end - start];
  return (
    <div className="plain-editor-line">
      {text.slice(0, from)}
      <span className={`source-${mark.kind}`}>{text.slice(from, to)}</span>
      {text.slice(to)}
    </div>
  );
}
