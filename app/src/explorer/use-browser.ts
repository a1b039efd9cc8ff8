import type { RecordPlace } from "@rowsplit/core/internal";
import type { RecordQuery, Summary } from "@rowsplit/core/worker";
import { useCallback, useState } from "react";
import { type Filter, NO_FILTER, queryOf } from "./filter.ts";
import { PAGE_SIZE, type PageRequest, type Row } from "./pages.ts";
import { usePage } from "./use-page.ts";

const START: RecordPlace = { file: 0, index: 0 };
const TYPING_PAUSE_MS = 150;

/** The page before one that was jumped to. */
function placeBefore(
  { file, index }: RecordPlace,
  size: number,
  summary: Summary | undefined,
): RecordPlace | undefined {
  if (index > 0) return { file, index: Math.max(0, index - size) };
  const earlier = summary?.files.findLastIndex(({ records, damaged }, at) => at < file && records + damaged > 0) ?? -1;
  const about = summary?.files[earlier];
  return about && placeBefore({ file: earlier, index: about.records + about.damaged }, size, summary);
}

/** Which records are listed, and which of them is open. */
export function useBrowser(files: readonly File[], summary: Summary | undefined) {
  const [filter, setFilter] = useState(NO_FILTER);
  const [request, setRequest] = useState<PageRequest & { earlier: { from: RecordPlace; size: number }[] }>({
    from: START,
    earlier: [],
  });
  const { page, reached } = usePage(
    files,
    request,
    request.query && request.earlier.length === 0 ? TYPING_PAUSE_MS : 0,
  );
  const [chosen, choose] = useState<Row>();

  const goTo = useCallback((from: RecordPlace): void => {
    setFilter(NO_FILTER);
    setRequest({ from, earlier: [] });
  }, []);
  const filterBy = useCallback((next: Filter): void => {
    setFilter(next);
    const query: RecordQuery | undefined | null = queryOf(next);
    if (query !== null) setRequest({ from: START, query, earlier: [] });
  }, []);

  const { from, query, earlier } = request;
  const isCurrent = page?.request === request;
  const rows = page?.rows ?? [];
  const size = page?.next ? rows.length : PAGE_SIZE;
  const previous = earlier.at(-1)?.from ?? (query ? undefined : placeBefore(from, size, summary));
  const next = isCurrent ? page.next : null;
  return {
    filter,
    request,
    rows,
    isStale: !isCurrent,
    isLoading: !isCurrent || !page.isComplete,
    problem: page?.problem,
    reached,
    opened: rows.find((row) => row === chosen) ?? rows.at(0),
    choose,
    goTo,
    filterBy,
    goBack: previous && (() => setRequest({ from: previous, query, earlier: earlier.slice(0, -1) })),
    goOn: next ? () => setRequest({ from: next, query, earlier: [...earlier, { from, size }] }) : undefined,
  };
}

export type Browser = ReturnType<typeof useBrowser>;
/** How the summary leads to the records that it speaks of. */
export type Leads = Pick<Browser, "goTo" | "filterBy">;
