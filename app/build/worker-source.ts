import { statSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "vite";
import { bundleWorker } from "./bundle-worker.ts";

const QUERY = /\?(download|preload)$/;
const VIRTUAL = /^\0(.*)\.js\?(download|preload)$/;

/**
 * A sandboxed frame has no origin, so it can start a worker neither from a URL nor as a module. The page fetches for it.
 * - `import { url, size } from "./file?download"` gives such a file. A `.ts` file is bundled into one classic script.
 * - `?preload` does the same, and makes the pages fetch it at once.
 */
export function workerSource(conditions: string[]): Plugin {
  let isBuild = false;
  const bundledFiles = new Set<string>();
  const preloaded = new Set<string>();
  return {
    name: "rowsplit:worker-source",
    enforce: "pre",
    configResolved({ command }) {
      isBuild = command === "build";
    },
    async resolveId(id, importer) {
      const query = QUERY.exec(id)?.[0];
      if (!query || id.startsWith("\0")) return null;
      const file = await this.resolve(id.slice(0, -query.length), importer);
      // A virtual module, so that no other plugin takes it for the file itself.
      return file && `\0${file.id}.js${query}`;
    },
    async load(id) {
      const [, path, query] = VIRTUAL.exec(id) ?? [];
      if (!path) return null;
      if (!path.endsWith(".ts")) {
        return `export { default as url } from ${JSON.stringify(`${path}?url`)}; export const size = ${statSync(path).size};`;
      }
      const { script, moduleIds } = await bundleWorker(path, { conditions, minify: isBuild });
      for (const file of moduleIds) {
        bundledFiles.add(file);
        this.addWatchFile(file);
      }
      const name = `${basename(path, ".ts")}.js`;
      if (query === "preload") preloaded.add(name);
      const url = isBuild
        ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source: script })}`
        : `URL.createObjectURL(new Blob([${JSON.stringify(script)}]))`;
      return `export const url = ${url}, size = ${Buffer.byteLength(script)};`;
    },
    transformIndexHtml: {
      order: "post",
      // An embed may well be in Python, or be a block that runs no code itself.
      handler: (_html, { bundle = {}, path }) =>
        Object.values(path === "/embed.html" ? {} : bundle)
          .filter((file) => file.type === "asset" && preloaded.has(file.names[0]))
          .map(({ fileName }) => ({
            tag: "link",
            attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${fileName}` },
            injectTo: "head",
          })),
    },
    hotUpdate({ file, modules, timestamp }) {
      if (!bundledFiles.has(file)) return undefined;
      // A running worker cannot be patched, so the page starts over.
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module, new Set(), timestamp, true);
      this.environment.hot.send({ type: "full-reload" });
      return [];
    },
  };
}
