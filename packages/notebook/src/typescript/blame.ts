import type { SourceRange } from "../document/position.ts";
import type { CompiledCell } from "./compile/compile.ts";
import { rangeOf } from "./compile/instrument.ts";
import { BODY_LINE } from "./evaluate.ts";

/**
 * The text to underline for an error, from the innermost stack frame that lies in this cell: the whole call if the
 * frame is at a call, otherwise the word there. Unlike the last noted site, a stack also knows about `null.x`,
 * and about a call that fails after running a callback.
 */
export function blameByStack(
  thrown: unknown,
  fileName: string,
  compiled: CompiledCell,
  source: string,
): SourceRange | undefined {
  const frame = new RegExp(`${fileName}:(\\d+):(\\d+)`).exec(stackOf(thrown));
  const offset = frame ? compiled.sourceOffset(Number(frame[1]) - BODY_LINE, Number(frame[2]) - 1) : undefined;
  if (offset === undefined) return undefined;

  const word = { start: offset, end: offset + (/^[\w$]+/.exec(source.slice(offset, offset + 200))?.[0].length ?? 1) };
  if (thrown instanceof ReferenceError) return word;
  // Inner calls come first among the sites.
  const call = compiled.sites.find(({ callee }) => callee && callee.start <= offset && offset < callee.end);
  return call ? rangeOf(call) : word;
}

/** Whether the innermost cell on an error's stack is another one, whose function this cell called. */
export function aroseElsewhere(thrown: unknown, fileName: string): boolean {
  const innermost = /rowsplit-cell-\d+/.exec(stackOf(thrown));
  return innermost !== null && innermost[0] !== fileName;
}

function stackOf(thrown: unknown): string {
  try {
    return thrown instanceof Error ? String(thrown.stack) : "";
  } catch {
    return "";
  }
}
