// Joins what the running Python package offers with core's doc comments.
import { type Python, startPython } from "@rowsplit/python";
import { pythonName, pythonPaths } from "@rowsplit/python/names";
import type { ApiEntry } from "../../src/editor/python/api.ts";
import type { CoreMember } from "./core-docs.ts";
import { pythonDoc, pythonExample } from "./respell.ts";
import surface from "./surface.py?raw";

/** `result` is the text of a type, until the classes that it names are looked up. */
type Draft = ApiEntry & { result?: string };

/** Core's types for "dense or ragged, as the argument is". */
const EITHER_KIND = /\b(?:SameKind|BroadcastKind|AnyTensor)\b/g;

async function printed<Result>(python: Python, expression: string): Promise<Result> {
  return JSON.parse((await python.run(`print(${expression})`)).stdout.trim().split("\n").at(-1) ?? "");
}

export function entryAt<Entry extends ApiEntry>(api: readonly Entry[], path: string): Entry | undefined {
  const names = path.replace(/^tf\b/, "tensorflow").replace(/^np\b/, "numpy").split(".");
  return names.reduce<Entry | undefined>((owner, name) => api[owner?.members?.[name] ?? -1], api[0]);
}

/** Python's entry for one of core's members. A message's methods are in protobuf's style: `HasField`. */
export function entryOf<Entry extends ApiEntry>(api: readonly Entry[], { path, kind }: CoreMember): Entry | undefined {
  if (kind === "method" && path.endsWith(".parse"))
    return entryAt(api, `tf.${path.replace(/parse$/, "ParseFromString")}`);
  const capitalized = `tf.${path.replace(/(?<=^train\.\w+\.)\w/, (letter) => letter.toUpperCase())}`;
  return (
    entryAt(api, pythonPaths(path)[0] ?? "") ?? (path.startsWith("train.") ? entryAt(api, capitalized) : undefined)
  );
}

function document(entry: Draft, member: CoreMember): void {
  entry.doc = pythonDoc(member.doc) || entry.doc;
  entry.example = member.example && pythonExample(member.example, Object.keys(member.options));
  // `numpy()` stands in for `toList()`, but gives another type.
  const gives = member.path === "Tensor.toList" ? "ndarray" : member.gives.replace(EITHER_KIND, "Tensor RaggedTensor");
  entry.result = `${entry.result} ${gives}`;
  for (const [option, doc] of Object.entries(member.options)) {
    const parameter = entry.parameters?.find(({ name }) => name === pythonName(option));
    if (parameter && doc) parameter.doc = pythonDoc(doc);
  }
}

function linkResults(drafts: Draft[]): void {
  const members = drafts.flatMap((owner, from) =>
    Object.entries(owner.members ?? {}).map((member) => [from, ...member] as const),
  );
  const classes = new Map(members.flatMap(([, name, at]) => (drafts[at].kind === "class" ? [[name, at]] : [])));
  for (const [owner, , at] of members) {
    const entry = drafts[at];
    // What stands in angle brackets is an element, and not the result itself.
    const names = entry.result?.replace(/<(?!class).*?>(?= \||$)|\w+\[\]|\w+\[.*\]/g, "").match(/\w+/g) ?? [];
    const gives = names.flatMap((name) => (name === "Self" ? owner : (classes.get(name) ?? [])));
    if (gives.length > 0 && entry.kind !== "class") entry.gives = [...new Set(gives)];
    delete entry.result;
  }
}

/** A message's fields are looked up only when they are read, so Python does not list them, and core does. */
function addMessageFields(drafts: Draft[], core: readonly CoreMember[]): void {
  for (const { path, kind } of core) {
    const [, owner, field] = /^(train\.\w+)\.(\w+)$/.exec(path) ?? [];
    const message = kind === "property" && field ? entryAt(drafts, `tf.${owner}`) : undefined;
    if (!message?.members) continue;
    const name = pythonName(field);
    message.members[name] = drafts.push({ kind: "property", result: "" }) - 1;
    const others = message.parameters?.filter(({ text }) => !text.startsWith("*")) ?? [];
    message.parameters = [...others, { name, text: `${name}=None` }];
  }
}

export async function readPythonApi(core: readonly CoreMember[]): Promise<ApiEntry[]> {
  const python = await startPython();
  await python.run(surface);
  const drafts = await printed<Draft[]>(python, "surface()");
  addMessageFields(drafts, core);
  const documented = new Set<Draft>();
  for (const member of core) {
    const entry = entryOf(drafts, member);
    if (entry && !documented.has(entry)) document(entry, member);
    if (entry) documented.add(entry);
  }
  linkResults(drafts);
  const examples = JSON.stringify([...new Set(drafts.flatMap(({ example }) => example ?? []))]);
  const working = new Set(await printed<string[]>(python, `which_run(${examples})`));
  for (const entry of drafts) {
    if (!working.has(entry.example ?? "")) delete entry.example;
    entry.doc ||= undefined;
    entry.parameters ??= undefined;
  }
  return drafts;
}
