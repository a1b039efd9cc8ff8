import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { escapeInvisible } from "@rowsplit/core/internal";
import { inspect } from "./inspect.ts";
import { reportLines } from "./report.ts";
import { DEFAULT_PORT, ServeError, serve } from "./serve.ts";
import { printable, type Terminal } from "./terminal.ts";

const HELP = `Usage: rowsplit [--port N]
       rowsplit inspect [--json] [--typescript] FILE... [--versus FILE...]
       rowsplit check [--json] SCRIPT.py [-- ARGUMENT...]

With no command, serves the notebook to this computer alone, and prints its address.

inspect says what TFRecord files hold: compression, record kind, keys, lengths, damage and a parse
spec. Several files are summarised together, as shards, and a folder stands for the files in it.
CSV, JSON, text, images, WAV, .npy and .npz files are described as tensors, with the code that reads
them.

check runs a Python script without its models and plots, reads each dataset that it builds to the
end, and prints a line for each bad element. It changes no file.

Options:
  -p, --port N      Serve on this port, or on any free one for 0 (default: ${DEFAULT_PORT}, or the next free)
      --json        Print JSON, for scripts
      --typescript  Make inspect print its code in TypeScript, and not in Python
      --versus      Make inspect compare the files before it with those after it, key by key
  -h, --help        Print this help
  -v, --version     Print the version

Exit status: 0 if all is well; 1 for a bad element, a damaged or unreadable file, or a port that
cannot be used; 2 for a wrong command line, or a script that could not be checked.
`;

const OPTIONS = {
  port: { type: "string", short: "p" },
  json: { type: "boolean" },
  typescript: { type: "boolean" },
  versus: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** The checkout or the installed package: they have the same layout. */
const ROOT = new URL("../../../", import.meta.url);

function version(): string {
  return JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8")).version;
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    return `${(error as Error).message.split(/\.\s/)[0]}.`;
  }
}

async function runServer(port: number | undefined, terminal: Terminal): Promise<number> {
  try {
    const served = await serve(fileURLToPath(new URL("app/dist", ROOT)), port);
    terminal.out(`Rowsplit is at ${served.url}\n`);
    if (port === undefined && served.port !== DEFAULT_PORT) {
      terminal.out(`Port ${DEFAULT_PORT} is in use. A browser keeps saved notebooks apart for each port.\n`);
    }
    terminal.out("Press Ctrl+C to stop.\n");
    return 0;
  } catch (error) {
    if (!(error instanceof ServeError)) throw error;
    terminal.err(printable([`rowsplit: ${error.message}`]));
    return 1;
  }
}

function runInspect(
  [paths, others]: string[][],
  { json, typescript }: { json?: boolean; typescript?: boolean },
  terminal: Terminal,
): number {
  const report = inspect(paths, (text) => terminal.status(escapeInvisible(text)), others);
  terminal.status("");
  terminal.out(
    printable(
      json ? JSON.stringify(report, null, 2).split("\n") : reportLines(report, typescript ? "typescript" : "python"),
    ),
  );
  terminal.err(printable(report.failures.map(({ message }) => `rowsplit: ${message}`)));
  return report.damaged > 0 || report.versus?.summary.damaged || report.failures.length > 0 ? 1 : 0;
}

/** Gives the exit status. A server is still running by then, and keeps the process alive. */
export function run(args: string[], terminal: Terminal): number | Promise<number> {
  const refuse = (problem: string): number => {
    terminal.err(printable([`rowsplit: ${problem} See \`rowsplit --help\`.`]));
    return 2;
  };
  const parsed = parse(args);
  if (typeof parsed === "string") return refuse(parsed);
  const { port, json, typescript, versus, ...asked } = parsed.values;
  if (asked.help || asked.version) {
    terminal.out(asked.version ? `${version()}\n` : HELP);
    return 0;
  }
  if (parsed.positionals.length === 0) {
    if (json || typescript || versus)
      return refuse(
        `\`--${json ? "json" : versus ? "versus" : "typescript"}\` goes with \`inspect\`${json ? " or `check`" : ""}.`,
      );
    if (port === undefined) return runServer(undefined, terminal);
    if (/^\d{1,5}$/.test(port) && Number(port) <= 65535) return runServer(Number(port), terminal);
    return refuse(`\`--port\` must be a whole number from 0 to 65535, but it is ${JSON.stringify(port)}.`);
  }
  const [command, ...paths] = parsed.positionals;
  if (command !== "inspect" && command !== "check")
    return refuse(`There is no command ${JSON.stringify(command)}. The commands are \`inspect\` and \`check\`.`);
  if (port !== undefined) return refuse(`\`${command}\` takes no \`--port\`.`);
  if (command === "check") {
    const [path, ...scriptArgs] = paths;
    if (typescript || versus) return refuse(`\`check\` takes no \`--${versus ? "versus" : "typescript"}\`.`);
    if (path === undefined || (scriptArgs.length > 0 && !args.includes("--")))
      return refuse("`check` needs one script. Put the script's own arguments after `--`.");
    const script = { path, args: scriptArgs, workingFolder: process.cwd() };
    // The other commands need no Python.
    return import("./check/check.ts").then(({ check }) => check(script, json === true, terminal));
  }
  if (paths.length === 0) return refuse("`inspect` needs at least one file.");
  const divide =
    parsed.tokens.find((token) => token.kind === "option" && token.name === "versus")?.index ?? args.length;
  const before = parsed.tokens.filter(({ kind, index }) => kind === "positional" && index < divide).length - 1;
  if (versus && (before < 1 || before === paths.length))
    return refuse("`--versus` needs files before it and after it.");
  return runInspect([paths.slice(0, before), paths.slice(before)], parsed.values, terminal);
}
