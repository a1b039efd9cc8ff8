import type { SuggestedSpec } from "@rowsplit/core/internal";
import type { KeySummary, Summary } from "@rowsplit/core/worker";
import { count, grouped, TONES } from "@rowsplit/pictures";
import { listKindText, shownText, valuesText } from "@rowsplit/pictures/describe/record";
import { TriangleAlert } from "lucide-react";
import { memo } from "react";
import { FindableTable } from "./FindableTable.tsx";
import { NO_FILTER } from "./filter.ts";
import { LengthRange } from "./LengthRange.tsx";
import type { Leads } from "./use-browser.ts";
import { percentText } from "./words.ts";

function Kinds({ about: { key, kinds, inFeatureList }, filterBy }: { about: KeySummary } & Pick<Leads, "filterBy">) {
  return (
    <>
      {inFeatureList && <small>feature list of</small>}
      {/* A feature with no kind is only empty, and any spec reads it. */}
      {kinds.filter(({ kind }) => kind !== "none").length > 1 && (
        <small className="explorer-bad">
          <TriangleAlert /> Kind varies
        </small>
      )}
      {kinds.length > 1
        ? kinds.map(({ kind, count: lists }) => (
            <div key={kind}>
              <button type="button" className="explorer-link" onClick={() => filterBy({ ...NO_FILTER, key, kind })}>
                {listKindText(kind)} in {grouped(lists)}
              </button>
            </div>
          ))
        : listKindText(kinds[0]?.kind ?? "none")}
    </>
  );
}

function KeyRow({
  about,
  tone,
  examples,
  holds,
  goTo,
  filterBy,
}: { about: KeySummary; tone: number; examples: number; holds?: string } & Leads) {
  const { key, records, lengths, steps } = about;
  const samples = about.samples.map(valuesText);
  return (
    <tr>
      <th scope="row">
        <div className="explorer-key">
          <span className="record-swatch" style={{ background: `var(--row-${tone})` }} />
          {shownText(key) || '""'}
        </div>
        {holds && <small className="explorer-holds">{shownText(holds)}</small>}
      </th>
      <td>
        <Kinds about={about} filterBy={filterBy} />
      </td>
      <td>
        <div className="explorer-presence">
          <b>{grouped(records)}</b> <progress value={records} max={examples} aria-hidden="true" />
          <span>{percentText(records, examples)}</span>
        </div>
        {records < examples && (
          <small>
            <button
              type="button"
              className="explorer-link"
              onClick={() => filterBy({ ...NO_FILTER, key, missing: true })}
            >
              missing from {grouped(examples - records)}
            </button>
          </small>
        )}
      </td>
      <td>
        {steps && <LengthRange lengths={steps} unit={steps.max === 1 ? "step" : "steps"} goTo={goTo} />}
        {lengths && <LengthRange lengths={lengths} unit={steps ? "each" : undefined} goTo={goTo} />}
      </td>
      <td className="explorer-cut" title={samples.join("\n")}>
        {samples.join("  ·  ")}
      </td>
    </tr>
  );
}

export const Schema = memo(function Schema({
  summary,
  spec,
  isDone,
  ...leads
}: { summary: Summary; spec: SuggestedSpec | null; isDone: boolean } & Leads) {
  const { keys, examples, keysOmitted } = summary;
  const all = isDone && examples > 1 && examples === summary.records ? "all " : "";
  return (
    <FindableTable
      title="Schema"
      noun="key"
      headings={["Key", "Kind", "Present in", "Length", "Samples"]}
      items={keys}
      nameOf={({ key }) => key}
      rowOf={(about, at) => (
        <KeyRow
          key={`${about.inFeatureList} ${about.key}`}
          about={about}
          tone={at % TONES}
          examples={examples}
          holds={
            spec?.entries.find(({ key, inFeatureList }) => key === about.key && inFeatureList === about.inFeatureList)
              ?.decoding?.holds
          }
          {...leads}
        />
      )}
    >
      {count(keys.length, "key")}, from {all}
      {count(examples, "record")}
      {!isDone && " so far"}
      {keysOmitted && ". Some keys are too many or too long to list."}
    </FindableTable>
  );
});
