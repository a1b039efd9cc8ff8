// What moves when. Time counts in beats, and marks are named by selectors, so that any picture can have a script.
import { scaleLinear } from "d3-scale";

export interface Move {
  /** The marks that appear. */
  readonly to: readonly string[];
  /** The marks that travel to the first of those. */
  readonly from: readonly string[];
}

export interface Beat {
  /** Code stands in backticks. */
  readonly caption: string;
  readonly moves: readonly Move[];
}

/** The share of a beat over which its moves set off, one after another. */
const STAGGER = 0.3;
const travelled = scaleLinear([0, 0.75], [0, 1]).clamp(true);
const arrived = scaleLinear([0.7, 0.95], [0, 1]).clamp(true);

/** The beat that is under way at `time`, or has just ended. -1 before the first. */
export function beatAt(time: number): number {
  return Math.ceil(time) - 1;
}

/** How far the `at`th move of a beat has come, `since` beats after that began. Both run from 0 to 1. */
export function progressOf({ moves }: Beat, at: number, since: number): { travelled: number; arrived: number } {
  const stagger = moves.length > 1 ? STAGGER : 0;
  const own = (since - (stagger * at) / moves.length) / (1 - stagger);
  const share = travelled(own);
  // Smoothstep: it sets off and lands gently.
  return { travelled: share * share * (3 - 2 * share), arrived: moves[at].from.length > 0 ? arrived(own) : share };
}

/** A short script is played slowly, and a long one no faster than the eye can follow. */
export function millisecondsPerBeat(beats: number): number {
  return Math.max(450, Math.min(1300, 15_000 / beats));
}
