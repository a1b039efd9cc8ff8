// Whole Python programs beside TensorFlow.
import { geometricMean } from "../measure.mjs";
import { inRowsplit, inTensorFlow, programs } from "../programs.mjs";
import { ms, printGoal, printTable, times } from "../report.mjs";

/** @param {import("../main.mjs").Bench} bench */
export async function run({ wanted }) {
  const results = programs(wanted).map(({ name, source }) => {
    const [theirs, ours] = [inTensorFlow(source), inRowsplit(source)];
    if (theirs !== null && ours.checksum !== theirs.checksum)
      throw new Error(`${name} printed "${ours.checksum}", and in TensorFlow "${theirs.checksum}".`);
    return { name, ours: ours.ms, theirs: theirs?.ms ?? null, speed: theirs && theirs.ms / ours.ms };
  });
  printTable(
    ["Program", "Rowsplit", "TensorFlow", "Speed"],
    results.map(({ name, ours, theirs, speed }) => [name, ms(ours), ms(theirs), times(speed)]),
  );
  const speeds = results.flatMap(({ speed }) => speed ?? []);
  printGoal("The geometric mean", speeds.length > 0 ? geometricMean(speeds) : null, 1);
  printGoal("The slowest", speeds.length > 0 ? Math.min(...speeds) : null, 0.2);
}
