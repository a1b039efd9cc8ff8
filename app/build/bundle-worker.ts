import { build, type Plugin, type Rolldown } from "vite";
import { lateLibraries } from "./late-libraries.ts";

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
  moduleIds: string[];
}

/** A worker, or a late library. The entry's default export is in the variable `exported`. */
export async function bundleWorker(
  entry: string,
  { conditions, minify }: { conditions: string[]; minify: boolean },
): Promise<WorkerBundle> {
  // The parser of types takes acorn from the parser that it extends, and never uses its own import.
  const unused = entry.endsWith(".late.ts") ? ["acorn"] : [];
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [withoutOwnUrl, lateLibraries(entry)],
    resolve: { conditions },
    // A library build leaves this for its user to define. Workbox reads it.
    define: { "process.env.NODE_ENV": JSON.stringify("production") },
    build: {
      write: false,
      minify,
      target: "es2023",
      lib: { entry, formats: ["iife"], name: "exported" },
      rolldownOptions: {
        // Pyodide imports these, and uses `module`, only where it finds Node.
        external: [/^node:/, "ws", ...unused],
        checks: { eval: false, commonJsVariableInEsm: false },
        output: { keepNames: true, strict: true, globals: { acorn: "undefined" } },
      },
    },
  })) as Rolldown.RolldownOutput[];
  const [{ code, moduleIds }] = output;
  return { script: code, moduleIds: moduleIds.filter((id) => !id.startsWith("\0")) };
}
