import type { Entry } from "./entry.ts";
import recorded from "./recorded.json";

export const TENSORFLOW_VERSION: string = recorded.tensorflow;

/** What TensorFlow raised for the entry's Python code, with the name of its class in front. Empty if it raised nothing. */
export function messageOf({ id }: Entry): string {
  return (recorded.messages as Record<string, string>)[id] ?? "";
}
