import type { KeySummary, Summary } from "@rowsplit/core/worker";
import { count, grouped } from "@rowsplit/pictures";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { FilterForm } from "./FilterForm.tsx";
import { GoTo } from "./GoTo.tsx";
import { RecordTable } from "./RecordTable.tsx";
import type { Browser } from "./use-browser.ts";
import { rangeText } from "./words.ts";

const MOST_COLUMNS = 4;

/** The first keys, and the one that is filtered by. */
function columnsOf(keys: readonly KeySummary[], filtered: string | undefined): KeySummary[] {
  const at = keys.findIndex(({ key }) => key === filtered);
  return at < MOST_COLUMNS ? keys.slice(0, MOST_COLUMNS) : [...keys.slice(0, MOST_COLUMNS - 1), keys[at]];
}

function statusText({ rows, request, isLoading, reached, goOn }: Browser, summary: Summary | undefined): string {
  if (isLoading) return `${request.query ? "Searching" : "Reading"}${reached ? ` at ${grouped(reached.index)}` : "…"}`;
  if (request.query) {
    const before = request.earlier.reduce((sum, { size }) => sum + size, 0);
    if (before === 0 && !goOn) return count(rows.length, "match", "matches");
    return `matches ${before + 1}–${before + rows.length}${goOn ? " and more" : ""}`;
  }
  return rangeText(rows, summary);
}

interface Props {
  files: readonly File[];
  summary: Summary | undefined;
  browser: Browser;
}

export function RecordList({ files, summary, browser }: Props) {
  const { rows, filter, request, opened, isLoading, goBack, goOn } = browser;
  const keys = summary?.keys;
  const columns = useMemo(() => columnsOf(keys ?? [], filter.key), [keys, filter.key]);
  const names = useMemo(() => [...new Set(keys?.map(({ key }) => key))], [keys]);
  const nothing = request.query ? "No record matches." : "There are no records from here on.";
  return (
    <section className="explorer-list" aria-label="Records">
      <header>
        <h2>Records</h2>
        <p aria-live={isLoading ? "off" : "polite"}>{statusText(browser, summary)}</p>
        {/* A disabled button would drop the focus while a page loads. */}
        <IconButton icon={ChevronLeft} label="Previous records" aria-disabled={!goBack} onClick={goBack} />
        <IconButton icon={ChevronRight} label="Next records" aria-disabled={!goOn} onClick={goOn} />
      </header>
      <FilterForm keys={names} filter={filter} onChange={browser.filterBy} />
      <div className="explorer-rows" aria-busy={browser.isStale}>
        <RecordTable
          rows={rows}
          columns={columns}
          isSharded={files.length > 1}
          opened={opened}
          onOpen={browser.choose}
        />
        {!isLoading && rows.length === 0 && <p className="explorer-hint">{browser.problem ?? nothing}</p>}
      </div>
      <GoTo files={files} file={rows.at(0)?.file ?? request.from.file} summary={summary} goTo={browser.goTo} />
    </section>
  );
}
