import { build, type Plugin, type Rolldown } from "vite";

/** Pyodide names its wasm relative to its own URL, which would make Vite inline all of it. */
const withoutOwnUrl: Plugin = {
  name: "rowsplit:without-own-url",
  enforce: "pre",
  transform: {
    filter: { id: /pyodide\.asm\.mjs$/ },
    handler: (code) => code.replaceAll("import.meta.url", "self.location.href"),
  },
};

export interface WorkerBundle {
  /** A classic script. */
  script: string;
  /** What it imports on demand, each as the body of a CommonJS module that requires only the script's exports. */
  parts: Record<string, string>;
  moduleIds: string[];
}

/** With `inParts`, an `import()` calls the entry's own export `loadPart(name, exports)`. */
export async function bundleWorker(
  entry: string,
  { conditions, minify, inParts }: { conditions: string[]; minify: boolean; inParts: boolean },
): Promise<WorkerBundle> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [withoutOwnUrl],
    resolve: { conditions },
    build: {
      write: false,
      minify,
      target: "es2023",
      lib: { entry, formats: [inParts ? "cjs" : "iife"], name: "worker" },
      rolldownOptions: {
        // Pyodide imports these, and uses `module`, only where it finds Node.
        external: [/^node:/, "ws"],
        checks: { eval: false, commonJsVariableInEsm: false },
        preserveEntrySignatures: "allow-extension",
        output: {
          keepNames: true,
          strict: true,
          dynamicImportInCjs: false,
          chunkFileNames: "[name]",
        },
      },
    },
  })) as Rolldown.RolldownOutput[];
  const [main] = output;
  const parts = output.slice(1).filter((file) => file.type === "chunk");
  const shared = parts.find(({ isDynamicEntry }) => !isDynamicEntry);
  if (shared) throw new Error(`Parts of a worker must share no code of their own, but do: ${shared.moduleIds}`);
  return {
    script: inParts
      ? `{ const own = {}; ((exports, require) => {${main.code}\n})(own, (path) => own.loadPart(path.slice(2), own)); }`
      : main.code,
    parts: Object.fromEntries(parts.map(({ fileName, code }) => [fileName, code])),
    moduleIds: [main, ...parts].flatMap(({ moduleIds }) => moduleIds).filter((id) => !id.startsWith("\0")),
  };
}
