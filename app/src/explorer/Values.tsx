import { type Declared, isLabelKey, numbersText, type ValueCount, valueCounts } from "@rowsplit/core/internal";
import type { KeySummary, Summary } from "@rowsplit/core/worker";
import { count, Histogram } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import { memo, useState } from "react";
import { Counts } from "./Counts.tsx";
import { NO_FILTER } from "./filter.ts";
import type { Leads } from "./use-browser.ts";

const AT_A_TIME = 12;

type Props = Pick<Leads, "filterBy">;

function Chart({
  about: { key, numbers },
  counts,
  filterBy,
}: { about: KeySummary; counts: ValueCount[] | null } & Props) {
  const find = (value: string) => filterBy({ ...NO_FILTER, key, value });
  if (counts !== null)
    return (
      <>
        <p className="explorer-hint">{count(counts.length, "value")}</p>
        <Counts sets={[counts]} onChoose={find} />
      </>
    );
  if (numbers === null) return null;
  const { min, max, nan } = numbers;
  // A larger int64 was rounded, so no record has exactly that value.
  const ends = min < max && Math.max(-min, max) <= Number.MAX_SAFE_INTEGER ? { least: min, greatest: max } : {};
  const leads = Object.entries({ ...ends, ...(nan > 0 && { NaN: Number.NaN }) });
  return (
    <>
      <p className={nan + numbers.infinite > 0 ? "explorer-bad" : "explorer-hint"}>{numbersText(numbers)}</p>
      {min < max && (
        <div className="pic">
          <Histogram sets={[numbers]} />
        </div>
      )}
      {leads.length > 0 && (
        <p className="explorer-finds">
          Find
          {leads.map(([word, value]) => (
            <button key={word} type="button" className="explorer-link" onClick={() => find(String(value))}>
              {word}
            </button>
          ))}
        </p>
      )}
    </>
  );
}

/** A histogram for each key of numbers, and counts for each key of labels. */
export const Values = memo(function Values({
  summary,
  declared,
  isDone,
  filterBy,
}: { summary: Summary; declared?: readonly Declared[]; isDone: boolean } & Props) {
  const [limit, setLimit] = useState(AT_A_TIME);
  const charts = summary.keys
    .map((about) => ({ about, counts: valueCounts(about, declared?.find(({ key }) => key === about.key)?.names) }))
    .filter(({ about, counts }) => about.numbers !== null || counts !== null)
    .sort((a, b) => Number(isLabelKey(b.about.key)) - Number(isLabelKey(a.about.key)));
  if (charts.length === 0) return null;
  return (
    <div className="explorer-card">
      <section aria-label="Values">
        <header>
          <h2>Values</h2>
          <p>
            from {count(summary.examples, "record")}
            {!isDone && " so far"}
          </p>
        </header>
        <ul className="explorer-charts">
          {charts.slice(0, limit).map(({ about, counts }) => (
            <li key={`${about.inFeatureList} ${about.key}`}>
              <h3>{shownText(about.key) || '""'}</h3>
              <Chart about={about} counts={counts} filterBy={filterBy} />
            </li>
          ))}
        </ul>
        {charts.length > limit && (
          <p>
            <button type="button" className="explorer-link" onClick={() => setLimit(4 * limit)}>
              {count(charts.length - limit, "more key")}
            </button>
          </p>
        )}
      </section>
    </div>
  );
});
