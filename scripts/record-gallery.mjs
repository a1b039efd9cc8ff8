// Records TensorFlow's message for each entry of the error gallery, and for each sample that its search is tested on.
// It also checks that each finding's entry has the mistake that it claims.
// Usage: node scripts/record-gallery.mjs <python>
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerImport } from "vite";

const gallery = join(import.meta.dirname, "../app/src/lessons/gallery");
const { ERRORS } = (await runnerImport(join(gallery, "entries.ts"))).module;
const { FINDINGS } = (await runnerImport(join(gallery, "entries/findings.ts"))).module;
const { sourcesOf } = (await runnerImport(join(gallery, "entry.ts"))).module;
const sources = [];
for (const entry of ERRORS) sources.push({ id: entry.id, ...sourcesOf(entry, "python") });
const findings = [];
for (const entry of FINDINGS) findings.push({ proof: entry.proof, ...sourcesOf(entry, "python") });
const samples = JSON.parse(readFileSync(join(gallery, "samples.json"), "utf8"));
/** @type {(name: string, data: string | Uint8Array) => unknown} */
const write = (name, data) => writeFileSync(join(gallery, name), `${JSON.stringify(data, null, 2)}\n`);

// Some entries write a file.
const cwd = mkdtempSync(join(tmpdir(), "rowsplit-gallery-"));
try {
  const script = join(import.meta.dirname, "record-gallery.py");
  const input = JSON.stringify({ entries: sources, findings, samples });
  const answer = JSON.parse(String(execFileSync(process.argv[2] ?? "python3", [script], { cwd, input })));
  write("recorded.json", answer.recorded);
  write("samples.json", answer.samples);
} finally {
  rmSync(cwd, { recursive: true });
}
