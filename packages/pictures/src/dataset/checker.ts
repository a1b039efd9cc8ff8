import { createContext } from "react";
import type { CheckProgress } from "./schema.ts";

export interface CheckState {
  readonly phase: "running" | "stopped" | "over";
  /** Missing until the first slice has answered. */
  readonly progress?: CheckProgress;
}

export interface Checker {
  readonly state?: CheckState;
  /** A check that was run elsewhere has only its state. */
  start?(): void;
  stop?(): void;
  /** Opens Share this failure for the cause at this position. */
  share?(cause: number): void;
  /** Downloads the list of bad elements, or with `file` a copy of that without its bad records. */
  save?(file: string | undefined, watch: { signal: AbortSignal; onBytes(total: number): void }): Promise<void>;
}

/** How a picture runs the whole of its dataset. Only a cell's own outputs have one. */
export const CheckerContext = createContext<Checker | undefined>(undefined);
