// Sorts the API of both languages into one listing for each module and class.
import * as tf from "@rowsplit/core";
import { pythonName } from "@rowsplit/python/names";
import type { Api, ApiEntry } from "../../src/editor/python/api.ts";
import type { Catalogue } from "./catalogue.ts";
import type { CoreMember } from "./core-docs.ts";
import { entryAt, entryOf } from "./python-api.ts";

export interface Listing {
  /** In Python's spelling, unless only TypeScript has it. */
  path: string;
  isClass: boolean;
  names: { python: string; twin?: CoreMember }[];
  /** Names that an earlier module lists too. */
  aliases: string[];
  /** Core's names that the catalogue has no Python for. */
  others: string[];
}

const ROOTS = { tf: "tensorflow", rowsplit: "rowsplit", official: "official", np: "numpy" };
/** These classes only repeat what another has: the readers, the errors and numpy's scalars. */
const REPEATS = /^tf\.data\..*\wDataset$|Error$|^np\.(?!ndarray|ufunc|random\.Generator)/;
/** What a reader or an error inherits, and JavaScript's own members. */
const UNLISTED = /^errors\.\w+\.|^data\..*\wDataset\.|\.(toString|toJSON)$/;

export const ownerOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf(".")));
export const lastOf = (path: string) => path.slice(path.lastIndexOf(".") + 1);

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

/** Each module and class, by its shortest path. */
function ownersIn(api: Api): Map<ApiEntry, string> {
  const owners = new Map(Object.entries(ROOTS).map(([path, root]) => [entryAt(api, root) ?? api[0], path]));
  for (const [{ members = {} }, path] of owners) {
    for (const [name, at] of Object.entries(members))
      if (api[at].members && !owners.has(api[at])) owners.set(api[at], `${path}.${name}`);
  }
  return owners;
}

const inPython = (api: Api, member: CoreMember) =>
  entryOf(api, member) ?? entryAt(api, `tf.${member.path.split(".").map(pythonName).join(".")}`);

export function listingsOf({ core, python: api }: Catalogue): Listing[] {
  const members = core.filter(isUsable).map((member) => ({ member, entry: inPython(api, member) }));
  const listings = new Map<ApiEntry | string, Listing>();
  const [inModules, inClasses] = [new Set<ApiEntry | string>(), new Set<ApiEntry | string>()];
  for (const [owner, path] of ownersIn(api)) {
    const isClass = owner.kind === "class";
    if (isClass && REPEATS.test(path)) continue;
    const listing: Listing = { path, isClass, names: [], aliases: [], others: [] };
    listings.set(owner, listing);
    const listed = isClass ? inClasses : inModules;
    const own = Object.entries(owner.members ?? {}).filter(
      ([name, at]) => api[at].kind !== "module" && name[1] !== "_",
    );
    // Each message has its own copy of the methods that they share, and each module its own entry for a dtype.
    const keyOf = (name: string, at: number) =>
      /^tf(\.train\.\w+|\.dtypes)?$/.test(path) ? [name, api[at]] : [api[at]];
    for (const [python, at] of own) {
      const twin = members.find(({ entry }) => entry === api[at])?.member;
      if (!keyOf(python, at).some((key) => listed.has(key))) listing.names.push({ python, twin });
      else if (!isClass) listing.aliases.push(python);
    }
    for (const key of own.flatMap(([name, at]) => keyOf(name, at))) listed.add(key);
  }
  for (const { member, entry } of members) {
    // Python compares with `==`, and the messages share their methods.
    if (entry || /\.equals$|^train\.(?!BytesList\.)/.test(member.path)) continue;
    const path = ownerOf(member.path);
    const owner = core.find((each) => each.path === path);
    const key = (owner ? inPython(api, owner) : entryAt(api, "tf")) ?? path;
    const isClass = owner?.kind === "class";
    const listing = listings.get(key) ?? { path: `tf.${path}`, isClass, names: [], aliases: [], others: [] };
    listings.set(key, listing);
    if (!listing.others.includes(lastOf(member.path))) listing.others.push(lastOf(member.path));
  }
  return [...listings.values()].filter(({ names, others }) => names.length + others.length > 0);
}
