import { frameOf, previewRecord } from "@rowsplit/core/internal";
import type { IntactRecord, Summary } from "@rowsplit/core/worker";
import { count, grouped, hex, RecordBytes } from "@rowsplit/pictures";
import { describeRecord, type RecordContext, shownText } from "@rowsplit/pictures/describe/record";
import { Check, TriangleAlert } from "lucide-react";
import { useMemo, useState } from "react";
import { DamageText } from "./Problems.tsx";
import type { Row } from "./pages.ts";
import { keyText, otherText } from "./record-words.ts";

const OTHER_CONTENTS: Record<string, string | undefined> = {
  message: "A protobuf message of another type. Without its schema, the nesting is a guess.",
  bytes: "Plain bytes, not a protobuf message.",
};

/** What surrounds a record in its file. Its checksums were verified, so it is the frame that we would write. */
function frameParts(bytes: Uint8Array): [name: string, text: string][] {
  const frame = frameOf(bytes);
  const part = (start: number, end?: number) => Array.from(frame.subarray(start, end), (byte) => hex(byte)).join(" ");
  return [
    ["length", part(0, 8)],
    ["length CRC", part(8, 12)],
    [count(bytes.length, "data byte"), ""],
    ["data CRC", part(-4)],
  ];
}

function Intact({
  entry: { bytes },
  keys,
  context,
  keyAtFault,
}: {
  entry: IntactRecord;
  context: RecordContext;
  keys?: readonly string[];
  keyAtFault?: string;
}) {
  const [revealed, setRevealed] = useState<{ bytes: Uint8Array; offset: number }>();
  const focus = revealed?.bytes === bytes ? revealed.offset : undefined;
  const view = useMemo(() => describeRecord(bytes, focus, context), [bytes, focus, context]);
  const kind = useMemo(() => previewRecord(bytes).kind, [bytes]);
  const isKnown = kind === "event" || kind === "tensor";
  const frame = useMemo(() => frameParts(bytes), [bytes]);
  return (
    <div className="pic">
      {isKnown && (
        <p>
          <code>{otherText(kind, bytes)}</code>
        </p>
      )}
      {!isKnown && OTHER_CONTENTS[view.content] && <p className="pic-hint">{OTHER_CONTENTS[view.content]}</p>}
      <RecordBytes
        view={view}
        keys={keys}
        firstKey={keyAtFault === undefined ? undefined : shownText(keyAtFault)}
        onReveal={(offset) => setRevealed({ bytes, offset })}
      />
      <p className="explorer-frame">
        <span>Frame</span>
        {frame.map(([name, text]) => (
          <span key={name}>
            {name} <b>{text}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

export function OpenedRecord({
  row: { file, entry },
  summary,
  context,
  keyAtFault,
}: {
  row: Row;
  context: RecordContext;
  summary: Summary | undefined;
  keyAtFault?: string;
}) {
  const keys = useMemo(() => summary?.keys.map(({ key }) => shownText(key)), [summary]);
  const about = summary?.files[file];
  const name = about && summary.files.length > 1 ? shownText(about.name) : "file";
  const where = `offset ${grouped(entry.offset)} of ${about?.compression ? "the unpacked " : name === "file" ? "the " : ""}${name}`;
  return (
    <section className="explorer-record" aria-label="Chosen record">
      <header>
        <h2>Record {grouped(entry.index)}</h2>
        <p>{"bytes" in entry ? `${count(entry.bytes.length, "byte")}, framed at ${where}` : `At ${where}`}</p>
        {"bytes" in entry ? (
          <span className="explorer-fine">
            <Check /> Checksums fine
          </span>
        ) : (
          <span className="explorer-bad">
            <TriangleAlert /> Damaged
          </span>
        )}
      </header>
      {keyAtFault !== undefined && "bytes" in entry && !summary?.keysOmitted && (
        <p className="explorer-problems" data-damage>
          The key at fault, <code>{shownText(keyAtFault)}</code>, {keyText(entry.bytes, keyAtFault)}
        </p>
      )}
      {"bytes" in entry ? (
        <Intact entry={entry} keys={keys} context={context} keyAtFault={keyAtFault} />
      ) : (
        <p>
          <DamageText damage={entry} />
        </p>
      )}
    </section>
  );
}
