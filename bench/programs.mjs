// Whole Python programs, each of which prints one checksum. `N` in each is its size.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDER = new URL("python/", import.meta.url);

/** Loads what every program uses, so that no time counts start-up. */
export const WARM_UP = "import tensorflow as tf\nlist(tf.data.Dataset.range(2).map(lambda n: n + 1))";

const IN_TENSORFLOW = `import sys, time
${WARM_UP}
source = sys.stdin.read()
start = time.perf_counter()
exec(source, {})
print(1000 * (time.perf_counter() - start))`;

/** @param {(name: string) => boolean} wanted */
export function programs(wanted) {
  return readdirSync(FOLDER)
    .map((file) => ({ name: file.slice(0, -".py".length), source: readFileSync(new URL(file, FOLDER), "utf8") }))
    .filter(({ name }) => wanted(name));
}

/**
 * Runs a program in a new process. Null unless TF_PYTHON is set.
 * @param {string} source
 */
export function inTensorFlow(source) {
  if (!process.env.TF_PYTHON) return null;
  const printed = execFileSync(process.env.TF_PYTHON, ["-c", IN_TENSORFLOW], { input: source, stdio: "pipe" });
  const [checksum, time] = String(printed).trim().split("\n");
  return { checksum, ms: Number(time) };
}

/**
 * Runs a program once, in a process of its own, so that it finds nothing compiled and the peak memory is its own.
 * @param {string} source
 * @returns {{ checksum: string, ms: number, megabytes: number }}
 */
export function inRowsplit(source) {
  const script = fileURLToPath(new URL("run-program.mjs", import.meta.url));
  return JSON.parse(String(execFileSync(process.execPath, [script], { input: source })));
}
