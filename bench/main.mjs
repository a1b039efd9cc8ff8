// `pnpm bench [SUITE...] [--only WORKLOAD]...` times the built packages, and prints Markdown tables.
// See docs/internals/speed.md.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startPeer } from "./peer.mjs";

/**
 * What a suite's `run` is given.
 * @typedef {object} Bench
 * @property {import("./peer.mjs").Peer | null} peer TensorFlow; null unless TF_PYTHON is set.
 * @property {string} folder For files. It is removed at the end.
 * @property {(workload: string) => boolean} wanted Whether `--only` leaves this workload in.
 */

const MODULES = {
  kernels: "suites/kernels.mjs",
  general: "suites/general.mjs",
  tfjs: "suites/tfjs.mjs",
  parsers: "suites/parsers.mjs",
  workers: "suites/workers.mjs",
  scale: "suites/scale.mjs",
  python: "suites/python.mjs",
  pythonScale: "suites/python-scale.mjs",
  page: "page/index.mjs",
};
const suites = new Map(
  Object.entries(MODULES)
    .map(([name, path]) => /** @type {const} */ ([name, new URL(path, import.meta.url)]))
    .filter(([, url]) => existsSync(url)),
);

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", multiple: true } },
});
const unknown = positionals.find((name) => !suites.has(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose among: ${[...suites.keys()].join(", ")}.`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), "rowsplit-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
process.on("SIGINT", () => process.exit(130));
const peer = process.env.TF_PYTHON ? await startPeer(process.env.TF_PYTHON) : null;
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}.`);
console.log(
  peer === null
    ? "TF_PYTHON is unset, so TensorFlow's times, the checks against its results and the goals that need them are skipped. Set it to a Python that has TensorFlow."
    : `TensorFlow ${peer.version}.`,
);

/** @type {Bench} */
const bench = { peer, folder, wanted: (workload) => values.only?.includes(workload) ?? true };
try {
  for (const name of positionals.length > 0 ? positionals : suites.keys()) {
    console.log(`\n## ${name}`);
    await (await import(String(suites.get(name)))).run(bench);
  }
} finally {
  peer?.close();
}
