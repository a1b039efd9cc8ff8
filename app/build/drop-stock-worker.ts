import type { Plugin } from "vite";

/** The app brings its own TypeScript worker. Monaco still names the stock one, which would add 7 MB that never loads. */
export function dropStockWorker(): Plugin {
  return {
    name: "rowsplit:drop-stock-worker",
    enforce: "pre",
    transform: {
      filter: { id: /monaco-editor\/.*\/typescript\/workerManager\.js$/ },
      handler: (code) => code.replace(/createWorker: .*ts\.worker\.js.*/, ""),
    },
  };
}
