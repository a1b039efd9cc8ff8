import { type FeaturePreview, isImageForm, previewRecord, type ValuePreview } from "@rowsplit/core/internal";
import type { KeySummary, RecordEntry } from "@rowsplit/core/worker";
import { count, grouped } from "@rowsplit/pictures";
import { shownText, valuesText } from "@rowsplit/pictures/describe/record";
import { type KeyboardEvent, memo, useMemo } from "react";
import type { Row } from "./pages.ts";
import { otherText } from "./record-words.ts";

/** A list of up to this many values is drawn with one mark for each. */
const MOST_MARKS = 12;
const MARK_WIDTH = 3;
const SHORT_TEXT = 14;

/** One value in a narrow column. Long ids differ at their end, so they are cut from the middle. */
function briefText({ type, text }: ValuePreview): string {
  if (type === "number") return text.replace(/^(-?\d{3})\d{4,}(\d{4})$/, "$1…$2");
  if (isImageForm(type) || type === "wav") return type.toUpperCase();
  return type === "tensor" ? type : shownText(text);
}

const nameOf = (key: string) => shownText(key.slice(key.lastIndexOf("/", key.length - 2) + 1));

function FeatureCell({ feature, about }: { feature: FeaturePreview | undefined; about: KeySummary }) {
  if (!feature) return <td className="explorer-missing">missing</td>;
  const text = valuesText(feature);
  const { min = 0, max = 0 } = about.steps ?? about.lengths ?? {};
  if (feature.steps === null && (max <= 1 || min === max)) {
    const [first] = feature.values;
    const brief = (feature.count === 1 && briefText(first)) || text;
    // What is short keeps its own width, and leaves the rest to the long texts.
    return (
      <td className={brief.length > SHORT_TEXT ? "explorer-cut" : undefined} title={text}>
        {brief}
      </td>
    );
  }
  const length = feature.steps ?? feature.count;
  const marks = Math.ceil(length * Math.min(1, MOST_MARKS / Math.max(max, length, 1)));
  return (
    <td title={`${count(length, feature.steps === null ? "value" : "step")}: ${text}`}>
      <span className="explorer-length" style={{ minWidth: `${grouped(max).length}ch` }}>
        {grouped(length)}
      </span>
      <span className="explorer-marks" style={{ width: marks * MARK_WIDTH }} />
    </td>
  );
}

const Contents = memo(function Contents({ entry, columns }: { entry: RecordEntry; columns: readonly KeySummary[] }) {
  const preview = useMemo(() => ("bytes" in entry ? previewRecord(entry.bytes) : null), [entry]);
  const span = Math.max(1, columns.length);
  if (preview === null || !("bytes" in entry)) {
    return (
      <td colSpan={span + 1} className="explorer-bad">
        damaged, at byte {grouped(entry.offset)}
      </td>
    );
  }
  const { kind, features } = preview;
  const other = otherText(kind, entry.bytes);
  const find = ({ key, inFeatureList }: KeySummary) =>
    features.find((feature) => feature.key === key && (feature.steps !== null) === inFeatureList);
  return (
    <>
      {other !== null || columns.length === 0 ? (
        <td colSpan={span} className="explorer-cut">
          {other ?? count(features.length, "feature")}
        </td>
      ) : (
        columns.map((about, at) => <FeatureCell key={at} feature={find(about)} about={about} />)
      )}
      <td>{grouped(entry.bytes.length)}</td>
    </>
  );
});

interface Props {
  rows: readonly Row[];
  columns: readonly KeySummary[];
  /** Whether an index needs its shard's number. */
  isSharded: boolean;
  opened: Row | undefined;
  onOpen(row: Row): void;
}

export function RecordTable({ rows, columns, isSharded, opened, onOpen }: Props) {
  function move(event: KeyboardEvent<HTMLElement>, from: number): void {
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: rows.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (!rows[to]) return;
    onOpen(rows[to]);
    event.currentTarget.closest("tbody")?.querySelectorAll("button")[to].focus();
  }
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{isSharded ? "file:#" : "#"}</th>
          {columns.map(({ key }, at) => (
            <th
              key={at}
              scope="col"
              className={nameOf(key).length > SHORT_TEXT ? "explorer-cut" : undefined}
              title={shownText(key)}
            >
              {nameOf(key)}
            </th>
          ))}
          {columns.length === 0 && <th scope="col">contents</th>}
          <th scope="col">bytes</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at} aria-current={row === opened} onClick={() => onOpen(row)}>
            <th scope="row">
              <button
                type="button"
                aria-label={`Record ${row.entry.index}${isSharded ? ` of file ${row.file}` : ""}`}
                tabIndex={row === opened ? 0 : -1}
                onKeyDown={(event) => move(event, at)}
              >
                {isSharded && `${row.file}:`}
                {grouped(row.entry.index)}
              </button>
            </th>
            <Contents entry={row.entry} columns={columns} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
