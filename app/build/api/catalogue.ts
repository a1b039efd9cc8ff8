import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, runnerImport } from "vite";
import type { Api } from "../../src/editor/python/api.ts";
import { virtualModule } from "../virtual-module.ts";
import { type CoreMember, readCoreDocs } from "./core-docs.ts";

export interface Catalogue {
  core: CoreMember[];
  python: Api;
}

const ROOT = join(import.meta.dirname, "../../..");
const CACHE = join(ROOT, "app/node_modules/.cache/python-api");
const INPUTS = ["app/build/api", "packages/core/src", "packages/python/src", "packages/python/py"];

function digestOfInputs(): string {
  const hash = createHash("sha256");
  for (const folder of INPUTS) {
    const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((name) => /(?<!\.test)\.(ts|py)$/.test(name)).sort())
      hash.update(file).update(readFileSync(join(ROOT, folder, file)));
  }
  return hash.digest("hex");
}

/** The API in both languages. Reading it starts Python, so it is kept until a source changes. */
export async function loadCatalogue(): Promise<Catalogue> {
  const file = join(CACHE, `${digestOfInputs()}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const { module } = await runnerImport<typeof import("./python-api.ts")>(join(import.meta.dirname, "python-api.ts"), {
    environments: { inline: { resolve: { conditions: ["rowsplit-source", "node"], noExternal: [/^@rowsplit\//] } } },
  });
  const core = readCoreDocs(join(ROOT, "packages/core"));
  const text = JSON.stringify({ core, python: await module.readPythonApi(core) });
  mkdirSync(CACHE, { recursive: true });
  for (const old of readdirSync(CACHE).filter((name) => name.endsWith(".json") && !file.endsWith(name)))
    rmSync(join(CACHE, old), { force: true });
  // Tests ask from several processes at once, and none may read half a file.
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
  return JSON.parse(text);
}

/** `import api from "virtual:python-api"` gives what the Python editor completes and explains. */
export function pythonApi(): Plugin {
  return virtualModule("python-api", async () => {
    const { python } = await loadCatalogue();
    return `export default JSON.parse(${JSON.stringify(JSON.stringify(python))});`;
  });
}
