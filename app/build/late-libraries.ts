import { basename, join } from "node:path";
import type { Plugin } from "vite";

const LATE = join(import.meta.dirname, "../../packages/notebook/src/session/late.ts");

/** Leaves each `*.late.ts` module, and so its library, out of a bundle: all but `entry`, which is that library's own. */
export function lateLibraries(entry?: string): Plugin {
  return {
    name: "rowsplit:late-libraries",
    enforce: "pre",
    load: {
      filter: { id: /\.late\.ts$/ },
      handler(id) {
        if (id === entry) return null;
        return `import { late } from ${JSON.stringify(LATE)}; export default late("${basename(id, ".late.ts")}");`;
      },
    },
  };
}
