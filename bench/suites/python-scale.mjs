// Each Python program at one size and at ten times that.
import { inRowsplit, programs } from "../programs.mjs";
import { ms, printTable, times } from "../report.mjs";

/** Ten times its usual size would be past the limit of one tensor. */
const AT_MOST_USUAL = ["numpy-images"];

/**
 * @param {string} source
 * @param {number} factor
 */
const resized = (source, factor) => source.replace(/^N = (\d+)$/m, (_, size) => `N = ${size * factor}`);

/** @param {import("../main.mjs").Bench} bench */
export async function run({ wanted }) {
  const rows = programs(wanted).map(({ name, source }) => {
    const factors = AT_MOST_USUAL.includes(name) ? [0.1, 1] : [1, 10];
    const [small, large] = factors.map((factor) => inRowsplit(resized(source, factor)));
    const memory = [small, large].map(({ megabytes }) => `${megabytes.toFixed(0)} MB`);
    return [name, ms(small.ms), ms(large.ms), times(large.ms / small.ms), ...memory];
  });
  printTable(["Program", "Time", "At 10×", "Growth", "Peak memory added", "At 10×"], rows);
}
