// Records TensorFlow's message for each entry of the error gallery, and for each sample that its search is tested on.
// Usage: node scripts/record-gallery.mjs <python>
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerImport } from "vite";

const gallery = join(import.meta.dirname, "../app/src/lessons/gallery");
const { ENTRIES } = (await runnerImport(join(gallery, "entries.ts"))).module;
const { sourcesOf } = (await runnerImport(join(gallery, "entry.ts"))).module;
const sources = [];
for (const entry of ENTRIES) sources.push({ id: entry.id, ...sourcesOf(entry, "python") });
const samples = JSON.parse(readFileSync(join(gallery, "samples.json"), "utf8"));
/** @type {(name: string, data: string | Uint8Array) => unknown} */
const write = (name, data) => writeFileSync(join(gallery, name), `${JSON.stringify(data, null, 2)}\n`);

// Some entries write a file.
const cwd = mkdtempSync(join(tmpdir(), "rowsplit-gallery-"));
try {
  const script = join(import.meta.dirname, "record-gallery.py");
  const input = JSON.stringify({ entries: sources, samples });
  const answer = JSON.parse(String(execFileSync(process.argv[2] ?? "python3", [script], { cwd, input })));
  write("recorded.json", answer.recorded);
  write("samples.json", answer.samples);
} finally {
  rmSync(cwd, { recursive: true });
}
