import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { escapeInvisible } from "@rowsplit/core/internal";
import { inspect } from "./inspect.ts";
import { reportLines } from "./report.ts";

export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** Replaces the progress line. */
  status(text: string): void;
}

const HELP = `Usage: rowsplit inspect [--json] FILE...

Says what TFRecord files hold: compression, record kind, keys, lengths, damage and a parse spec.
Several files are summarised together, as shards. JSON, and text files named .txt, .csv,
.tsv, .md or .log, are described as tensors.

Options:
      --json     Print JSON, for scripts
  -h, --help     Print this help
  -v, --version  Print the version

Exit status: 0 if all is well, 1 if a file is damaged or unreadable, 2 for a wrong command line.
`;

const OPTIONS = {
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Everything that is printed passes through here, so no file can drive the terminal. */
const printable = (lines: readonly string[]): string => lines.map((line) => `${escapeInvisible(line)}\n`).join("");

function version(): string {
  return JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return `${(error as Error).message.split(". ")[0]}.`;
  }
}

/** Returns the exit status. */
export function run(args: string[], terminal: Terminal): number {
  const refuse = (problem: string): number => {
    terminal.err(printable([`rowsplit: ${problem} See \`rowsplit --help\`.`]));
    return 2;
  };
  const parsed = parse(args);
  if (typeof parsed === "string") return refuse(parsed);
  const { values, positionals } = parsed;
  if (values.help || values.version || args.length === 0) {
    terminal.out(values.version ? `${version()}\n` : HELP);
    return 0;
  }
  const [command = "", ...paths] = positionals;
  if (command !== "inspect")
    return refuse(`There is no command ${JSON.stringify(command)}. Use \`rowsplit inspect FILE...\`.`);
  if (paths.length === 0) return refuse("`inspect` needs at least one file.");

  const report = inspect(paths, (text) => terminal.status(escapeInvisible(text)));
  terminal.status("");
  terminal.out(printable(values.json ? JSON.stringify(report, null, 2).split("\n") : reportLines(report)));
  terminal.err(printable(report.failures.map(({ message }) => `rowsplit: ${message}`)));
  return report.damaged > 0 || report.failures.length > 0 ? 1 : 0;
}
