import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import type { Plugin } from "vite";
import type { Release } from "../src/offline/protocol.ts";
import { bundleWorker } from "./bundle-worker.ts";

const SOURCE = resolve(import.meta.dirname, "../src/offline/service-worker.ts");
const NAME = "sw.js";
/** Most visitors never open the manual, so it is left to the network. */
const MANUAL = "docs/";
const PYTHON = /^assets\/(pyodide|python_stdlib|python-worker)/;

function listRelease(folder: string): Release {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => path !== NAME && !path.startsWith(MANUAL))
    .sort();
  const digestOf = (path: string) =>
    createHash("sha256")
      .update(readFileSync(join(folder, path)))
      .digest("hex");
  return {
    files: paths
      .filter((path) => !PYTHON.test(path))
      .map((url) => ({ url, revision: url.startsWith("assets/") ? null : digestOf(url).slice(0, 12) })),
    python: paths.filter((path) => PYTHON.test(path)),
  };
}

/** Writes the service worker, with the list of the built files in it, so that it changes whenever they do. */
export function offline(conditions: string[]): Plugin {
  return {
    name: "rowsplit:offline",
    apply: "build",
    writeBundle: {
      order: "post",
      sequential: true,
      async handler({ dir = "dist" }) {
        const { script } = await bundleWorker(SOURCE, { conditions, minify: true });
        writeFileSync(join(dir, NAME), `const RELEASE = ${JSON.stringify(listRelease(dir))};\n${script}`);
      },
    },
  };
}
