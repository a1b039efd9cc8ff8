import { Scroller } from "../shared/parts/Scroller.tsx";
import { count } from "../shared/words/text.ts";
import { Bytes } from "./Bytes.tsx";
import { groupsOfField } from "./layout.ts";
import type { RecordView } from "./schema.ts";
import { groupLabels } from "./words.ts";

interface Props {
  view: RecordView;
  field: number;
  tone: number | undefined;
  lit: number | null;
}

/** One field's bytes in a row, each part with its meaning under it. */
export function FieldStrip({ view: { fields, spans }, field, tone, lit }: Props) {
  const { name, holds, full } = fields[field];
  return (
    <div className="record-strip">
      {full && (
        <>
          <p>
            <b>{name}, as text</b>{" "}
            {full.omitted > 0 && (
              <span className="pic-hint">The last {count(full.omitted, "byte")} are not shown.</span>
            )}
          </p>
          <Scroller as="pre" className="record-text">
            {full.text}
          </Scroller>
        </>
      )}
      <p>
        <b>{name}, byte by byte</b>{" "}
        <span className="pic-hint">
          {holds && `${holds}. `}Tags and lengths are pale, keys underlined, values bold.
        </span>
      </p>
      <Scroller as="ol" aria-label={`Parts of ${name}`}>
        {groupsOfField(spans, field).map((group) => {
          const [label, note] = groupLabels(group.map((at) => spans[at]));
          const { role, start, end, head } = spans[group[0]];
          return (
            <li key={group[0]} data-role={role}>
              <span className="record-group" aria-hidden="true">
                {group.map((at) => (
                  <Bytes key={at} at={at} span={spans[at]} bytes={spans[at].head} tone={tone} isLit={at === lit} />
                ))}
                {end - start > head.length && "…"}
              </span>
              <code>{label}</code> <small>{note}</small>
            </li>
          );
        })}
      </Scroller>
    </div>
  );
}
