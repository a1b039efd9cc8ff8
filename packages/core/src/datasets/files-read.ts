// The whole files that a function reads, which so become places of the element that it makes.
import type { Tensor } from "../values/tensor.ts";
import type { Traced } from "./functions/traced.ts";
import type { FilePlace } from "./stage.ts";

/** Code outside any pipeline reads files too, and nothing takes those. */
const MOST_KEPT = 8;
const names = new Set<string>();

export function noteFileRead(name: string): void {
  if (names.size < MOST_KEPT) names.add(name);
}

/** The files that were read since the last call, but for those in `shared`. */
export function takeFilesRead(shared?: readonly string[]): FilePlace[] | undefined {
  if (names.size === 0) return undefined;
  const own = [...names].filter((name) => !shared?.includes(name));
  names.clear();
  return own.length === 0 ? undefined : own.map((file) => ({ file, unit: "file" }));
}

/** The files that a function reads for every element, which are no one element's place. */
export function filesNamedIn({ graph }: Traced): string[] {
  return graph.trace.calls.flatMap(({ op, args }) => {
    const name = op.name === "io.readFile" ? (args.filename as Tensor) : null;
    return name?.placeholder === null ? String(name.toList()) : [];
  });
}
