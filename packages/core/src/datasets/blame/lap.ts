// How a check comes to the end of an endless dataset.
import { endsEarly, isEndless, type Stage } from "../stage.ts";

/** Endless repeats that are read side by side. Each goes on until all have made one pass, so that none ends a `zip` early. */
export class Lap {
  repeats = 0;
  unfinished = 0;

  join(): void {
    this.repeats++;
    this.unfinished++;
  }
}

/** How many reads of sources a check makes of a dataset that has no first pass, such as a counter. */
export const START_READS = 10_000;

/** The lap of a stage's inputs, given its own. */
export function lapBefore(stage: Stage, lap: Lap | null): Lap | null {
  if (lap === null) return null;
  const { name } = stage;
  if (endsEarly(stage) && !isEndless(stage)) return null;
  // These two read one input to its end before anything else can finish.
  return name === "repeat" || name === "concatenate" ? new Lap() : lap;
}
