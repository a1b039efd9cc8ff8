// A host may let browsers cache the page for minutes. After a deploy, such a page asks for files that are gone.
import { create } from "zustand";

/** Whether the host is known to have another release than this page's. */
export const useOutdated = create(() => false);

const scriptOf = (page: Document) => page.querySelector('script[type="module"][src]')?.getAttribute("src");

/** Asks the host for this page, which also renews the cached one. No answer counts as no news. */
export async function checkRelease(): Promise<boolean> {
  const text = await fetch(location.pathname + location.search, { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const current = scriptOf(new DOMParser().parseFromString(text, "text/html"));
  // A page without such a script is not ours, but a proxy's or a login's.
  if (current?.startsWith("./assets/") && current !== scriptOf(document)) useOutdated.setState(true);
  return useOutdated.getState();
}

/** A page that came from the cache and turns out to be old is reloaded, unless that would interrupt something. */
export function followReleases(isUnused: () => boolean): void {
  addEventListener("vite:preloadError", checkRelease);
  const [{ type, transferSize }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (type === "reload" || transferSize > 0) return;
  checkRelease().then((isOutdated) => isOutdated && isUnused() && location.reload());
}
