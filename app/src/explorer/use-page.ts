import type { RecordPlace } from "@rowsplit/core/internal";
import { useEffect, useState } from "react";
import { loadPage, type Page, type PageRequest, type Row } from "./pages.ts";
import { messageOf, pool } from "./scans.ts";

interface Loaded extends Page {
  readonly request: PageRequest;
  readonly isComplete: boolean;
  readonly problem?: string;
}

/** The last page that was loaded, which may be that of an earlier request, and how far the reading has come. */
export function usePage(files: readonly File[], request: PageRequest, delayMs = 0) {
  const [page, setPage] = useState<Loaded>();
  const [reached, setReached] = useState<RecordPlace>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    function show(loaded: Omit<Loaded, "request">): void {
      if (!signal.aborted) setPage({ ...loaded, request });
    }
    function load(): void {
      const onRows = (rows: readonly Row[]) => show({ rows, next: null, isComplete: false });
      loadPage(pool, files, request, { signal, onProgress: setReached, onRows }).then(
        (loaded) => show({ ...loaded, isComplete: true }),
        (error) => show({ rows: [], next: null, isComplete: true, problem: messageOf(error) }),
      );
    }
    setReached(undefined);
    const timer = setTimeout(load, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [files, request, delayMs]);
  return { page, reached };
}
