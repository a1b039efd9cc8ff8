import "./record.css";
import { useMemo, useState } from "react";
import { grouped } from "../shared/words/text.ts";
import { spanUnder } from "./Bytes.tsx";
import { FieldStrip } from "./FieldStrip.tsx";
import { HexDump } from "./HexDump.tsx";
import { isShown, mainSpansOf } from "./layout.ts";
import { RecordImages } from "./RecordImages.tsx";
import type { RecordView } from "./schema.ts";
import { usePin } from "./use-pin.ts";
import { spanReading } from "./words.ts";

export const TONES = 5;

interface Props {
  view: RecordView;
  /** The keys in the order that gives them their colours; the record's own, sorted, unless given. */
  keys?: readonly string[];
  /** The feature that is shown byte by byte until the reader chooses one. If the record lacks it, none is. */
  firstKey?: string;
  /** Asks for a view whose dump holds this byte. */
  onReveal(offset: number): void;
}

function tonesOf({ fields, content }: RecordView, keys?: readonly string[]): (number | undefined)[] {
  const order = keys ?? fields.flatMap(({ name, isFeature }) => (isFeature ? [name] : [])).sort();
  return fields.map(({ name, isFeature }, at) => {
    if (!isFeature) return content === "message" ? at % TONES : undefined;
    return (order.includes(name) ? order.indexOf(name) : at) % TONES;
  });
}

/** A record's bytes beside its fields. Pointing at either lights the other. */
export function RecordBytes({ view, keys, firstKey, onReveal }: Props) {
  const { fields, spans } = view;
  const tones = useMemo(() => tonesOf(view, keys), [view, keys]);
  const [pointed, setPointed] = useState<number | null>(null);
  const { pinned, opened, setPinned } = usePin(view, firstKey);
  const lit = pointed !== null && spans[pointed] ? pointed : pinned;
  const litField = lit === null ? undefined : spans[lit].field;
  const mainSpans = useMemo(() => mainSpansOf(spans), [spans]);

  function pinSpan(at: number | null): void {
    setPointed(null);
    setPinned(at);
    if (at !== null && spans[at] && !isShown(view, spans[at].start)) onReveal(spans[at].start);
  }

  if (fields.length === 0)
    return <p className="pic-hint">No bytes: this is how a message with nothing in it is stored.</p>;
  return (
    <div
      className="record"
      onPointerOver={(event) => setPointed(spanUnder(event))}
      onPointerLeave={() => setPointed(null)}
      onPointerUp={(event) => event.button === 0 && spanUnder(event) !== null && pinSpan(spanUnder(event))}
    >
      <RecordImages view={view} />
      <div className="record-sides">
        <div className="record-wire">
          <HexDump view={view} tones={tones} lit={lit} pinned={pinned} onPin={pinSpan} onReveal={onReveal} />
          <p className="record-reading" aria-live={pointed === null ? "polite" : "off"}>
            {lit === null ? (
              <span className="pic-hint">Point at a byte to read it.</span>
            ) : (
              <code>{spanReading(view, spans[lit])}</code>
            )}
          </p>
        </div>
        <div className="record-fields">
          <p aria-hidden="true">
            <span>Field</span> <span>bytes</span>
          </p>
          <ul aria-label="Fields">
            {fields.map(({ name, holds, preview, size }, at) => (
              <li key={at}>
                <button
                  type="button"
                  title={`${name}: ${holds}\n${preview}`}
                  data-span={mainSpans.get(at)}
                  data-lit={at === litField || undefined}
                  aria-pressed={at === opened}
                  onClick={() => pinSpan(mainSpans.get(at) ?? null)}
                >
                  <span className="record-swatch" data-tone={tones[at]} />
                  <b>{name}</b> <span className="record-preview">{preview}</span> <small>{grouped(size)}</small>
                </button>
              </li>
            ))}
          </ul>
        </div>
      </div>
      {opened !== -1 && <FieldStrip view={view} field={opened} tone={tones[opened]} lit={lit} />}
    </div>
  );
}
