// Keeps a release for offline use. Pages come from the network while there is one, so nobody stays on an old release.
import type { WorkboxPlugin } from "workbox-core";
import { clientsClaim } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import type { Release, Report } from "./protocol.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const { scope } = self.registration;
/** One cache for each copy on a host. Its releases share it, so an update fetches only what has changed. */
const cacheName = `rowsplit:${new URL(scope).pathname}`;
const matchOptions = { ignoreVary: true };
const PYTHON_FILES = RELEASE.python.map((path) => scope + path);
const PYTHON_USED = `${scope}?python-used`;

/** Some hosts answer for a missing file with their front page. */
const onlyRealFiles: WorkboxPlugin = {
  async cacheWillUpdate({ request, response }) {
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    return response.ok && (!isPage || new URL(request.url).pathname.endsWith(".html")) ? response : null;
  },
};

const precache = new PrecacheController({ cacheName, plugins: [onlyRealFiles] });
precache.addToCacheList(RELEASE.files);
const keyOf = ({ origin, pathname }: URL) =>
  precache.getCacheKeyForURL(origin + pathname.replace(/\/$/, "/index.html"));

const assets = new CacheFirst({ cacheName, matchOptions, plugins: [onlyRealFiles] });
const pages = new NetworkFirst({
  cacheName,
  matchOptions,
  networkTimeoutSeconds: 2,
  plugins: [
    {
      // The host may let a browser reuse a page for minutes, long after the files that it names have gone.
      requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
      fetchDidSucceed: async ({ response }) => (response.status < 500 ? response : Promise.reject(response)),
      cacheKeyWillBeUsed: async ({ request }) => keyOf(new URL(request.url)) ?? request,
      // The host's page may be of a release whose other files are not kept.
      cacheWillUpdate: async () => null,
    },
  ],
});
// Whatever else is under this path is not ours: it may be another site, or another copy.
registerRoute(({ url }) => url.href.startsWith(`${scope}assets/`), assets);
registerRoute(({ url }) => keyOf(url), pages);

async function keepPython(event: ExtendableEvent): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.put(PYTHON_USED, new Response());
  for (const request of PYTHON_FILES) {
    await Promise.all(assets.handleAll({ event, request }));
    if (!(await cache.match(request, matchOptions))) throw new Error(`${request} is missing, so it cannot be kept.`);
  }
}

async function install(event: ExtendableEvent): Promise<void> {
  await precache.install(event);
  if (await caches.match(PYTHON_USED, { cacheName })) await keepPython(event);
  await self.skipWaiting();
}

/** Workbox would drop an older release's files on activation, while a tab may still ask for them. */
async function dropOlderReleases(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keys = await cache.keys();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  if (self.registration.installing || self.registration.waiting) return;
  const current = new Set([PYTHON_USED, ...PYTHON_FILES, ...precache.getURLsToCacheKeys().values()]);
  for (const key of keys) if (!current.has(key.url)) await cache.delete(key, matchOptions);
}

async function onReport(event: ExtendableMessageEvent): Promise<void> {
  const { script, loaded }: Report = event.data;
  if (PYTHON_FILES.some((url) => loaded.includes(url))) await keepPython(event);
  if (loaded.includes(script) && precache.getCacheKeyForURL(script)) await dropOlderReleases();
}

let reports = Promise.resolve();

clientsClaim();
self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("message", (event) => {
  reports = reports.then(() => onReport(event)).catch(console.error);
  event.waitUntil(reports);
});
