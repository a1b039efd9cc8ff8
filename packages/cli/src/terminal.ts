import { escapeInvisible } from "@rowsplit/core/internal";

export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** Replaces the progress line. */
  status(text: string): void;
}

const LOG_EVERY_MILLISECONDS = 5000;

/** Everything that is printed passes through here, so no file can drive the terminal. */
export const printable = (lines: readonly string[]): string =>
  lines.map((line) => `${escapeInvisible(line)}\n`).join("");

export function processTerminal(): Terminal {
  const { stdout, stderr } = process;
  let logged = Date.now();
  return {
    out: (text) => stdout.write(text),
    err: (text) => stderr.write(text),
    status(text) {
      // A line that wraps could not be replaced.
      if (stderr.isTTY) stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
      else if (text !== "" && Date.now() - logged >= LOG_EVERY_MILLISECONDS) {
        logged = Date.now();
        stderr.write(`${text}\n`);
      }
    },
  };
}
