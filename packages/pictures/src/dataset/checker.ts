import { createContext } from "react";
import type { CheckProgress } from "./schema.ts";

export interface CheckState {
  readonly phase: "running" | "stopped" | "over";
  /** Missing until the first slice has answered. */
  readonly progress?: CheckProgress;
}

/** How a picture runs the whole of its dataset. Only a cell's own outputs have one. */
export const CheckerContext = createContext<{ state?: CheckState; start(): void; stop(): void } | undefined>(undefined);
