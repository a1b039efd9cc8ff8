import { readFileSync } from "node:fs";
import { defaultServerConditions, defineConfig, type Plugin } from "vite";

const PYTHON = new URL("../python/", import.meta.url);

/** Python's modules come as the bytecode of that package's build, which lies beside the bundle. */
const builtPython: Plugin = {
  name: "rowsplit:built-python",
  load(id) {
    if (!id.endsWith("python/src/library.ts")) return undefined;
    const read = (name: string) => readFileSync(new URL(`dist/${name}`, PYTHON));
    this.emitFile({ type: "asset", fileName: "python_stdlib.zip", source: read("python_stdlib.zip") });
    return read("library.js").toString();
  },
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
    ssrEmitAssets: true,
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { chunkFileNames: "[name].js" } },
  },
});
