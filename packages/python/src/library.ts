// Vite and Vitest expand the glob. The build replaces this whole module, to load bytecode: see build/library.mjs.
import type { PyodideConfig } from "pyodide";

type Globbing = { glob(pattern: string, options: object): Record<string, string> };

const files = (import.meta as unknown as Globbing).glob("../py/**/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What to load Pyodide with, so that it has the modules under `py/`. */
export const libraryOptions = (): PyodideConfig => ({
  async fsInit(FS) {
    for (const [path, text] of Object.entries(files)) {
      const file = path.replace("../py", "/lib/rowsplit");
      FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      FS.writeFile(file, text);
    }
  },
});
