// Writes docs/api.md.
import * as tf from "@rowsplit/core";
import { allOps } from "@rowsplit/core/internal";
import { pythonName, pythonPaths } from "@rowsplit/python/names";
import { pythonOp } from "@rowsplit/python/signatures";
import type { Api, ApiEntry } from "../../src/editor/python/api.ts";
import type { Catalogue } from "./catalogue.ts";
import type { CoreMember } from "./core-docs.ts";
import { entryAt, entryOf } from "./python-api.ts";

const HEAD = `# API support

What Rowsplit has of TensorFlow 2.19, in both spellings. Anything else is refused by name, and so is each option in the last column. See also [Known differences](differences.md), and [numpy](numpy.md).

In TypeScript, optional parameters go in one last object. The editor shows each function's docs.

This page is generated from the op declarations and the Python package. After changing either, run \`pnpm --filter @rowsplit/app run docs\`.
`;

/** JavaScript's own members, which every class has. */
const UNLISTED = /\.(toString|toJSON)$|^errors\.\w+\./;
/** These change no result in TensorFlow either, so Python accepts them. */
const WITHOUT_EFFECT = ["name", "validate_indices", "back_prop", "swap_memory", "num"];
const OPERATORS: Record<string, string | undefined> = { __getitem__: "[key]", __eq__: "== other" };

const code = (text: string) => `\`${text.replaceAll("|", "\\|")}\``;
const ownerOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf(".")));
const lastOf = (path: string) => path.slice(path.lastIndexOf(".") + 1);

/** Core also exports some classes only as types, and some dtypes only to refuse them by name. */
function isUsable({ path, kind }: CoreMember): boolean {
  if (kind === "module" || UNLISTED.test(path) || !(path.split(".")[0] in tf)) return false;
  try {
    if (kind === "constant" && ownerOf(path) === "") new tf.TensorSpec([], { dtype: Reflect.get(tf, path) });
    return true;
  } catch {
    return false;
  }
}

function typeScriptText({ path, kind, parameters, options }: CoreMember): string {
  if (kind === "property") return `.${lastOf(path)}`;
  // Values are made by ops, which pass their `contents` in.
  const isMadeForUsers = kind === "class" && (parameters.includes("contents") || path.startsWith("errors."));
  if (kind === "constant" || isMadeForUsers) return `tf.${path}`;
  const keys = Object.keys(options);
  const list = [...parameters, ...(keys.length > 0 ? [`{ ${keys.join(", ")} }`] : [])].join(", ");
  return `${kind === "method" ? `.${lastOf(path)}` : `${kind === "class" ? "new " : ""}tf.${path}`}(${list})`;
}

function pythonCell(api: Api, member: CoreMember): string {
  const [path = "", ...aliases] = pythonPaths(member.path);
  const operator = OPERATORS[member.path.endsWith(".equals") ? "__eq__" : lastOf(path)];
  if (operator && path) return code(operator);
  const entry = entryOf(api, member);
  if (!entry) return "";
  const own = Object.entries(entryAt(api, ownerOf(path))?.members ?? {}).filter(([, at]) => api[at] === entry);
  const last = own.some(([name]) => name === lastOf(path)) ? lastOf(path) : (own[0]?.[0] ?? lastOf(path));
  const name = `${member.kind === "method" || member.kind === "property" ? "" : ownerOf(path)}.${last}`;
  const texts = entry.parameters?.map(({ text }) => text);
  const isBare =
    !texts || (entry.kind === "class" && (path.startsWith("tf.errors") || texts.every((text) => text[0] === "*")));
  return [isBare ? name : `${name}(${texts.join(", ")})`, ...aliases].map(code).join(", ");
}

function unsupportedCell(path: string): string {
  const declared = allOps().find(({ name }) => name === path)?.unsupportedOptions ?? [];
  const unbound = pythonOp(path)?.parameters.filter(
    ({ core, name }) => core === null && !WITHOUT_EFFECT.includes(name),
  );
  return [...new Set([...declared.map(pythonName), ...(unbound ?? []).map(({ name }) => name)])].map(code).join(", ");
}

/** The names under `tf` that are not among `listed`, each by its shortest path. */
function otherNames(api: Api, listed: ReadonlySet<ApiEntry | undefined>): string[] {
  const paths = new Map([[entryAt(api, "tf") ?? api[0], "tf"]]);
  for (const [{ members = {}, kind }, owner] of paths) {
    // The file readers only inherit what `Dataset` has.
    if (/\wDataset$/.test(owner)) continue;
    for (const [name, at] of Object.entries(members)) {
      const isDetail =
        name === "python" || name.startsWith("__") || (kind === "class" && owner.startsWith("tf.errors"));
      if (!isDetail && !paths.has(api[at])) paths.set(api[at], `${owner}.${name}`);
    }
  }
  const isDType = (entry: ApiEntry) =>
    entry.kind === "constant" && api[entry.gives?.[0] ?? 0] === entryAt(api, "tf.DType");
  return [...paths].flatMap(([entry, path]) =>
    listed.has(entry) || entry.kind === "module" || isDType(entry) ? [] : path,
  );
}

function table(heading: string, columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`);
  return `## ${heading}\n\n${lines.join("")}`;
}

export function apiPage({ core, python }: Catalogue): string {
  const sections = new Map<string, string[][]>([["", []]]);
  const inherited = new Set<string>();
  for (const member of core.filter(isUsable).sort((a, b) => a.path.localeCompare(b.path, "en"))) {
    const { path, kind, doc } = member;
    // The messages share their methods, and so do the datasets: the first section lists them.
    const family = /^(train|data)\.(?:\w*List|Feature\w*|\w*Example|\w*Dataset)\./.exec(path)?.[1];
    const shared = family && kind !== "property" ? `${family} ${kind} ${lastOf(path)}` : family === "data" && doc;
    if (shared && inherited.has(shared)) continue;
    if (shared) inherited.add(shared);
    const owner = kind === "class" ? path : ownerOf(path);
    const section = /^(errors|train)\b/.exec(owner)?.[0] ?? owner;
    const row = [pythonCell(python, member), code(typeScriptText(member)), unsupportedCell(path)];
    sections.set(section, [...(sections.get(section) ?? []), row]);
  }
  const others = otherNames(python, new Set(core.map((member) => entryOf(python, member))));
  const namesIn = (owner: string) => others.filter((path) => ownerOf(path) === owner).map((path) => code(lastOf(path)));
  const rows = [...new Set(others.map(ownerOf))].sort().map((owner) => [code(owner), namesIn(owner).join(", ")]);
  const columns = ["Python", "TypeScript", "Options that we lack"];
  const tables = Array.from(sections, ([owner, lines]) => table(owner || "tf", columns, lines));
  return [HEAD, ...tables, table("Only in Python", ["In", "Names"], rows)].join("\n");
}
