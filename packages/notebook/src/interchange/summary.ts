// What an imported notebook will do without. It is read from the text, so it also covers cells that never get to run.
import type { Notebook } from "../document/notebook.ts";
import { maskedPython } from "../syntax/tokens.ts";
import { MODULES } from "./modules.ts";
import { foreignHeader } from "./plain-python.ts";

export interface Surroundings {
  /** The paths of the files that are open. */
  readonly files: readonly string[];
  /** The start of a path such as `tf.io.decode_x.y` up to the first name that Rowsplit lacks, if there is one. */
  lacking(path: string): string | undefined;
}

const MOST_NAMES = 8;
const IMPORT = /^([ \t]*)(?:from[ \t]+([\w.]+)[ \t]+import\b|import[ \t]+([\w., \t]+))/gm;
const MODEL_PARTS: readonly (readonly [string, RegExp])[] = [
  ["Keras's models", /\b(?:Dense|Conv\dD|Embedding|LSTM|Model|load_model|optimizers)\b|\.compile\([^)]{0,500}\bloss\b/],
  ["gradients", /\bGradientTape\b/],
  ["`tf.distribute`", /\btf\.distribute\b/],
];
/** The modules of `tf` that hold only data code, so that whatever they lack is missing and not set aside. */
const DATA_NAME =
  /(?<![\w.])tf\.(?:audio|data|image|io|linalg|lookup|math|nest|ragged|random|signal|sparse|strings)\.[\w.]+/g;
const READ =
  /\b(?:\w+Dataset|\w+_from_directory|list_files|load|loadtxt|make_csv_dataset|read_file)\(\s*\[?\s*("+)\s*[,)\]]/dg;
const DOWNLOAD = /\bget_file\([^)]*/g;
const SHELL_DOWNLOAD = /^[ \t]*!(?:wget|curl)\b[^\n]{0,200}?(https?:\/\/[^\s"'?]+\.\w+)(?![\w/?.-])/gm;
const ARCHIVE = /\.(zip|tgz|tar(\.gz)?)$/;

function listed(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const shown = all.length > MOST_NAMES ? [...all.slice(0, MOST_NAMES), `${all.length - MOST_NAMES} more`] : all;
  return new Intl.ListFormat("en-GB").format(shown);
}

const quoted = (name: string) => `\`${name.replaceAll("`", "'").slice(0, 80)}\``;
const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

function lackingLibraries(code: string, files: readonly string[]): string[] {
  const own = new Set(files.flatMap((path) => (path.endsWith(".py") ? path.slice(0, -3).split("/") : [])));
  return [...code.matchAll(IMPORT)]
    .filter(({ index }) => !/\btry:\s*$/.test(code.slice(Math.max(0, index - 40), index)))
    .flatMap(([, , from, names]) => (from ?? names).split(","))
    .filter((path) => !path.trim().startsWith("google.protobuf"))
    .map((path) => path.trim().split(/[.\s]/)[0])
    .filter((name) => name !== "" && !MODULES.has(name) && !own.has(name));
}

function missingFiles(source: string, code: string, files: readonly string[]): string[] {
  const literals = [...code.matchAll(READ)].map(({ indices }) => source.slice(...(indices?.[1] ?? [0, 0])));
  const isRead = (path: string) => literals.filter((each) => each.slice(1, -1) === path).length;
  const read = literals
    .filter((literal) => /^["'][^"'\n]*[./][^"'\n]*["']$/.test(literal))
    .map((literal) => literal.slice(1, -1))
    .slice(0, 100)
    // A name that is also written elsewhere, or a pattern, may be that of a file which the notebook makes.
    .filter((path) => source.split(path).length - 1 === isRead(path) && !/[*?]/.test(path));
  const downloaded = [...code.matchAll(DOWNLOAD)].flatMap(
    ({ index, 0: call }) => /https?:\/\/[^"'\s]+/.exec(source.slice(index, index + call.length))?.[0] ?? [],
  );
  const fetched = [...source.matchAll(SHELL_DOWNLOAD)].map(([, address]) => address);
  const open = new Set(files.flatMap((path) => path.split("/")));
  const wanted = [...read, ...downloaded, ...fetched].map((path) => baseName(path.replace(/\/$/, "")));
  // An archive is not needed once its folder is open.
  return wanted.filter((name) => name !== "" && !open.has(name) && !open.has(name.replace(ARCHIVE, "")));
}

/** Undefined if there is nothing to say. */
export function summaryOf({ cells }: Notebook, { files, lacking }: Surroundings): string | undefined {
  const sources = cells.flatMap(({ kind, source }) => (kind === "code" ? source : []));
  const python = sources.map((source) => (foreignHeader(source) ? source.trimStart().split("\n")[0] : source));
  const [source, code] = [python.join("\n"), python.map(maskedPython).join("\n")];
  const written = python.flatMap((cell) => /^%%(?:writefile|file)\s+(\S+)/.exec(cell)?.[1] ?? []);
  const setAside = [
    ...lackingLibraries(code, [...files, ...written]).map(quoted),
    ...MODEL_PARTS.flatMap(([name, pattern]) => (pattern.test(code) ? name : [])),
  ];
  const names = (code.match(DATA_NAME) ?? []).flatMap((path) => lacking(path) ?? []).map(quoted);
  const absent = missingFiles(source, code, files).map(quoted);
  const sentences = [
    setAside.length > 0 && `Set aside, while the data code runs: ${listed(setAside)}.`,
    names.length > 0 && `Missing from Rowsplit: ${listed(names)}.`,
    absent.length > 0 && `Files to drop on the page: ${listed(absent)}.`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}
