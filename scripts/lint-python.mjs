// Lints every Python file with Ruff and checks its format; `--write` formats it. Needs neither Python nor git.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SKIPPED_FOLDERS = new Set(["node_modules", "dist", "test-results", "playwright-report", "__pycache__", "venv"]);
const SETTINGS = {
  "line-length": 120,
  "target-version": "py312",
  // ANN asks for annotations. ANN401 would forbid `Any`, which is the true type of much that users pass.
  lint: { select: ["E", "F", "W", "I", "B", "UP", "ANN"], ignore: ["ANN401"] },
};

/**
 * @param {string} folder
 * @returns {string[]}
 */
function pythonFilesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || SKIPPED_FOLDERS.has(entry.name)) return [];
    if (entry.isDirectory()) return pythonFilesIn(path);
    return /\.pyi?$/.test(entry.name) ? [path] : [];
  });
}

const ruff = new Workspace(SETTINGS, PositionEncoding.Utf16);

/**
 * Ruff's formatter leaves the order of imports to a fix of its linter.
 * @param {string} text
 */
function sortImports(text) {
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const diagnostics = ruff.check(text);
  const edit = diagnostics.find(({ code }) => code === "I001")?.fix?.edits[0];
  if (!edit) return text;
  const lines = text.split(/^/m);
  lines.splice(edit.location.row - 1, edit.end_location.row - edit.location.row, edit.content ?? "");
  return lines.join("");
}

/**
 * Tests need no annotations.
 * @param {string} name
 * @param {string | null} code
 */
const isExcused = (name, code) => name.split(sep).includes("tests") && code?.startsWith("ANN");

/** @param {string} path */
function problemsIn(path) {
  const name = relative(ROOT, path);
  if (process.argv.includes("--write")) writeFileSync(path, ruff.format(sortImports(readFileSync(path, "utf8"))));
  const text = readFileSync(path, "utf8");
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const found = ruff.check(text);
  const diagnostics = found.filter(({ code }) => !isExcused(name, code));
  if (diagnostics.length > 0) {
    return diagnostics.map(
      ({ start_location: at, code, message }) => `${name}:${at.row}:${at.column} ${code} ${message}`,
    );
  }
  return ruff.format(text) === text ? [] : [`${name} is not formatted. Run: pnpm format`];
}

const files = pythonFilesIn(ROOT);
const problems = files.flatMap(problemsIn);
for (const problem of problems) console.error(problem);
console.log(`Ruff: ${files.length} Python files checked, ${problems.length} problems.`);
process.exitCode = problems.length > 0 ? 1 : 0;
