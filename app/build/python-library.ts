import { execFile } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { normalizePath, type Plugin } from "vite";
import { virtualModule } from "./virtual-module.ts";

const PACKAGE = join(import.meta.dirname, "../../packages/python");

/** `import { url, size } from "virtual:python-library"` gives the archive of Python's modules and ours, up to date. */
export function pythonLibrary(): Plugin {
  return virtualModule("python-library", async (context) => {
    for (const path of readdirSync(join(PACKAGE, "py"), { recursive: true, encoding: "utf8" })) {
      if (path.endsWith(".py")) context.addWatchFile(join(PACKAGE, "py", path));
    }
    await promisify(execFile)(process.execPath, [join(PACKAGE, "build/library.mjs")]);
    const archive = normalizePath(join(PACKAGE, "dist/python_stdlib.zip"));
    return `export { default as url } from ${JSON.stringify(`${archive}?url`)}; export const size = ${statSync(archive).size};`;
  });
}
