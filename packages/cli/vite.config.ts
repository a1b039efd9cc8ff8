import { readFileSync } from "node:fs";
import { defaultServerConditions, defineConfig, type Plugin } from "vite";

const BUILT_LIBRARY = new URL("build/library.js", import.meta.url);

/** Node cannot run the source that gathers Python's modules, so the bundle takes them from the site's build. */
const builtPython: Plugin = {
  name: "rowsplit:built-python",
  load: (id) => (id.endsWith("python/src/library.ts") ? readFileSync(BUILT_LIBRARY, "utf8") : undefined),
};

// It imports only Node's modules and Pyodide, since the installed package has no `@rowsplit/core` beside it.
export default defineConfig({
  plugins: [builtPython],
  ssr: {
    noExternal: true,
    external: ["pyodide"],
    resolve: { conditions: ["rowsplit-source", ...defaultServerConditions] },
  },
  build: {
    ssr: "src/index.ts",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { chunkFileNames: "[name].js" } },
  },
});
