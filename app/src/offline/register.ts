import type { Report } from "./protocol.ts";

/** Leaves the first picture and the editor a head start. */
const DELAY_MILLISECONDS = 1000;

async function register(script: string): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("./sw.js", { updateViaCache: "none" });
  // Tools that block service workers answer with nothing.
  if (!registration) return;
  // The worker keeps Python only once it is used, and that may have been before the worker was there.
  const everything: string[] = [script];
  // A message to a worker that is being replaced would start it again, and hold up its successor for minutes.
  const report = (loaded: string[]) =>
    (registration.waiting ?? registration.active)?.postMessage({ script, loaded } satisfies Report);
  new PerformanceObserver((entries) => {
    const loaded = entries.getEntries().map(({ name }) => name);
    everything.push(...loaded);
    report(loaded);
  }).observe({ type: "resource", buffered: true });
  serviceWorker.addEventListener("controllerchange", () => report(everything));
  report(everything);
}

/** `script` is the page's main script, which tells the worker which release the page is. */
export function keepForOffline(script: string): void {
  if (!import.meta.env.PROD) return;
  // Plain HTTP and blocked storage allow no service worker. The page then works online only.
  setTimeout(() => register(script).catch(() => {}), DELAY_MILLISECONDS);
}
