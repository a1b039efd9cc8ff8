import { receiver } from "../words/spelling.ts";
import type { Reading } from "./Header.tsx";
import { type Copier, useCopy } from "./use-copy.ts";

const LONGEST_RECEIVER = 14;

/** What is pointed at. `access` follows the value's expression to read it; `label` stands in where no code can. */
export type Pointed = { readonly detail: string } & ({ readonly access: string } | { readonly label: string });

/** The header shows a long expression as an ellipsis, and copying gives all of it. */
export function useReadout(expression: string, pointed: Pointed | null): { reading: Reading | null; copier: Copier } {
  const source = receiver(expression);
  const copier = useCopy(pointed && "access" in pointed ? source + pointed.access : null);
  if (pointed === null) return { reading: null, copier };
  const short = source.length > LONGEST_RECEIVER ? "(…)" : source;
  const code = "access" in pointed ? short + pointed.access : pointed.label;
  return { reading: { code, detail: pointed.detail }, copier };
}
