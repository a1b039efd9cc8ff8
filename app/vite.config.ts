import { resolve } from "node:path";
import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { pythonApi } from "./build/api/catalogue.ts";
import { dropStockWorker } from "./build/drop-stock-worker.ts";
import { embedScript } from "./build/embed-script.ts";
import { lateLibraries } from "./build/late-libraries.ts";
import { licenses } from "./build/licenses.ts";
import { manual } from "./build/manual/plugin.ts";
import { offline } from "./build/offline.ts";
import { pythonLibrary } from "./build/python-library.ts";
import { workerSource } from "./build/worker-source.ts";

// This condition resolves the workspace's packages to their source, so an edit there shows without a build.
const conditions = ["rowsplit-source", ...defaultClientConditions];

const JPEG_DECODER = resolve(import.meta.dirname, "../packages/core/src/formats/jpeg/turbo.late.ts");

export default defineConfig({
  base: "./",
  publicDir: "../public",
  plugins: [
    react(),
    workerSource(conditions),
    lateLibraries(),
    dropStockWorker(),
    pythonApi(),
    pythonLibrary(),
    embedScript(conditions),
    licenses(),
    manual(),
    offline(conditions),
  ],
  resolve: { conditions },
  // Only a worker imports this, so `pnpm dev` would find it late and reload the page in mid-edit.
  optimizeDeps: { include: ["monaco-editor/languages/features/typescript/ts.worker"] },
  // The explorer's workers load only once a file is opened, and one of them draws JPEGs.
  worker: { format: "es", plugins: () => [lateLibraries(JPEG_DECODER)] },
  build: {
    target: "es2023",
    // Monaco and its TypeScript service are large, and load after the first picture.
    chunkSizeWarningLimit: 8000,
    reportCompressedSize: false,
    rolldownOptions: { input: ["index.html", "embed.html"] },
  },
});
