// Keeps a release for offline use. Pages come from the network while there is one, so nobody stays on an old release.
// It imports nothing: app/build/offline.ts only strips its types.

export type Release = readonly { path: string; digest?: string; isPython?: boolean }[];

/** What a page says about itself: its main script, and the files that it has just loaded. */
export interface Report {
  script: string;
  loaded: string[];
}

// The worker's own types cannot be loaded beside the page's.
interface WorkerEvents {
  install: unknown;
  activate: unknown;
  message: { data: Report };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};
declare const RELEASE: Release;

/** After this long, a poor connection counts as none. */
const PATIENCE_MILLISECONDS = 2000;

const { scope } = self.registration;
/** One cache for each copy on a host. Its releases share it, so an update fetches only what has changed. */
const CACHE = `rowsplit:${new URL(scope).pathname}`;
const FILES = RELEASE.map(({ path, digest, isPython }) => {
  const url = new URL(path, scope).href;
  return { url, key: digest ? `${url}?${digest}` : url, isPython };
});
const PYTHON_FILES = FILES.filter(({ isPython }) => isPython);

const cached = (key: string) => caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

async function keep(files: typeof FILES): Promise<void> {
  const cache = await caches.open(CACHE);
  // One at a time, to leave the connection to the page.
  for (const { url, key } of files) {
    if (await cached(key)) continue;
    const response = await fetch(url, { cache: key === url ? "default" : "no-cache" });
    // Some hosts answer for a missing file with their front page.
    const isStandIn = response.headers.get("content-type")?.startsWith("text/html") && !url.endsWith(".html");
    if (!response.ok || isStandIn) throw new Error(`${url} is missing, so this release cannot be kept.`);
    // A browser refuses to show a page from a response that was redirected.
    await cache.put(key, response.redirected ? new Response(response.body, response) : response);
  }
}

const PYTHON_USED = `${scope}?python-used`;

async function install(): Promise<void> {
  const wantsPython = await cached(PYTHON_USED);
  await keep(FILES.filter(({ isPython }) => wantsPython || !isPython));
  await self.skipWaiting();
}

/** An older release's files stay for as long as a tab may still ask for them. */
async function dropOlderReleases(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  if (self.registration.installing || self.registration.waiting) return;
  const current = new Set([PYTHON_USED, ...FILES.map(({ key }) => key)]);
  for (const key of keys) if (!current.has(key.url)) await cache.delete(key, { ignoreVary: true });
}

async function hear({ script, loaded }: Report): Promise<void> {
  if (PYTHON_FILES.some(({ url }) => loaded.includes(url))) {
    await (await caches.open(CACHE)).put(PYTHON_USED, new Response());
    await keep(PYTHON_FILES);
  }
  if (loaded.includes(script) && FILES.some(({ url }) => url === script)) await dropOlderReleases();
}

async function networkFirst(request: Request, key: string): Promise<Response> {
  // The host may let a browser reuse a page for minutes, long after the files that it names have gone.
  const fresh = fetch(request, { cache: "no-cache" });
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fresh.catch(() => undefined), silence]);
  return response && response.status < 500 ? response : ((await cached(key)) ?? fresh);
}

let hearing = Promise.resolve();

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  hearing = hearing.then(() => hear(event.data)).catch(console.error);
  event.waitUntil(hearing);
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const [address] = request.url.split(/[?#]/);
  const url = address === scope ? `${scope}index.html` : address;
  const file = FILES.find((each) => each.url === url);
  // Whatever else is under this path is not ours: it may be another site, or another copy.
  if (url.startsWith(`${scope}assets/`)) event.respondWith(cached(url).then((kept) => kept ?? fetch(request)));
  else if (file) event.respondWith(networkFirst(request, file.key));
});
