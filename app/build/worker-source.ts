import { build, type Plugin, type Rolldown } from "vite";

const SUFFIX = "?worker-source";

/**
 * `import source from "./worker.ts?worker-source"` gives that worker, bundled into one classic script, as a string.
 * A sandboxed frame has no origin, so it can start a worker neither from a URL nor as a module.
 */
export function workerSource(conditions: string[]): Plugin {
  let isBuild = false;
  const bundledFiles = new Set<string>();
  return {
    name: "rowsplit:worker-source",
    enforce: "pre",
    configResolved({ command }) {
      isBuild = command === "build";
    },
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const [{ output }] = (await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        resolve: { conditions },
        build: {
          write: false,
          minify: isBuild,
          target: "es2023",
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ["iife"], name: "worker" },
          // Messages and pictures show the names of core's classes.
          rolldownOptions: { output: { keepNames: true } },
        },
      })) as Rolldown.RolldownOutput[];
      const [{ code, moduleIds }] = output;
      for (const file of moduleIds.filter((each) => !each.startsWith("\0"))) {
        bundledFiles.add(file);
        this.addWatchFile(file);
      }
      return `export default ${JSON.stringify(code)};`;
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
