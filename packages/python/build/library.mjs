// Writes dist/python_stdlib.zip: Python's standard library and the modules under py/, with bytecode in place of the
// sources that a start would have to compile. That compiling would take longer than all the rest of the start.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide, version } from "pyodide";

const SOURCES = new URL("../py/", import.meta.url);
const DIST = new URL("../dist/", import.meta.url);
const ARCHIVE = new URL("python_stdlib.zip", DIST);
const MODULE = new URL("library.js", DIST);

/** Node has no `import.meta.glob`, so this takes the place of src/library.ts. */
const BUILT_MODULE = `import { fileURLToPath } from "node:url";
export const libraryOptions = () => ({ stdLibURL: fileURLToPath(new URL("python_stdlib.zip", import.meta.url)) });
`;

const paths = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".py"))
  .map((path) => path.replaceAll("\\", "/"))
  .sort();
const sources = JSON.stringify(paths.map((path) => [path, readFileSync(new URL(path, SOURCES), "utf8")]));
const script = readFileSync(new URL("bytecode.py", import.meta.url), "utf8");
// The app's build runs this too. An archive ends with the digest of what it was made from, so it is made only once.
const digest = createHash("sha256").update(version).update(script).update(sources).digest("hex");

mkdirSync(DIST, { recursive: true });
writeFileSync(MODULE, BUILT_MODULE);
if (!existsSync(ARCHIVE) || readFileSync(ARCHIVE).subarray(-digest.length).toString() !== digest) {
  // Only Pyodide's own Python makes its bytecode. With fixed hashes, it makes the same bytes every time.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  try {
    writeFileSync(ARCHIVE, pyodide.runPython(`${script}\narchive`)(sources, digest).toJs());
  } catch (error) {
    // Node would first print the line that threw, which is all of Pyodide.
    console.error(String(error));
    process.exitCode = 1;
  }
}
