// Writes docs/api.md.
import { allOps } from "@rowsplit/core/internal";
import { pythonName } from "@rowsplit/python/names";
import { pythonOp } from "@rowsplit/python/signatures";
import inTensorFlow from "../../../conformance/python/names.json" with { type: "json" };
import modelNames from "../../../packages/python/py/_rowsplit/aside/model_names.py?raw";
import type { Catalogue } from "./catalogue.ts";
import { type Listing, lastOf, listingsOf, ownerOf } from "./listing.ts";
import { entryAt } from "./python-api.ts";

const HEAD = `# API

This page lists what Rowsplit has of TensorFlow 2.19, Keras 3 and numpy 2, and what is missing. Each function takes TensorFlow's parameters, which the editor shows with its docs as you type.

Names are in Python. [TypeScript's spelling](reference/typescript.md) follows in brackets where it differs. A class leaves out what it inherits, and the methods that the messages of \`tf.train\` share stand under \`BytesList\`. Whatever is not listed is refused by name, except that models and training are [set aside](reference/set-aside.md). [\`tf.compat.v1\`](reference/python.md#tensorflow-1) has the same ops under their old names.

<!-- Generated. After changing an op or the Python package, run \`pnpm --filter @rowsplit/app run docs\`. -->
`;

/** These change no result in TensorFlow either, so Python accepts them. */
const WITHOUT_EFFECT = ["name", "validate_indices", "back_prop", "swap_memory", "num"];

const code = (text: string) => `\`${text}\``;
const byName = (a: string, b: string) => a.localeCompare(b, "en");

function missingOptions(path: string): string[] {
  const declared = allOps().find(({ name }) => name === path)?.unsupportedOptions ?? [];
  const unbound = pythonOp(path)?.parameters.filter(({ core }) => core === null) ?? [];
  const names = new Set([...declared.map(pythonName), ...unbound.map(({ name }) => name)]);
  return [...names].filter((name) => !WITHOUT_EFFECT.includes(name));
}

function missingNames({ python }: Catalogue, path: string): string[] {
  const setAside = new RegExp(`^${path}: (.*(?:\\n .*)*)`, "m").exec(modelNames)?.[1].split(/\s+/) ?? [];
  const ours = entryAt(python, path)?.members ?? {};
  const theirs = (inTensorFlow as Record<string, string | undefined>)[path]?.split(" ") ?? [];
  return theirs.filter((name) => !Object.hasOwn(ours, name) && !setAside.includes(name));
}

/** A twin is given by its whole path if the rules of TypeScript's spelling do not lead to its module. */
function twinText({ path, isClass }: Listing, twin: string): string {
  const expected = path.replace(/^tf\.?(math|experimental$|python\.)?/, "").replace(/\butil\./, "");
  return isClass || pythonName(ownerOf(twin)) === expected ? lastOf(twin) : `tf.${twin}`;
}

function linesOf(listing: Listing, catalogue: Catalogue): string[] {
  const { path, isClass, aliases, others } = listing;
  const names = listing.names.toSorted((a, b) => byName(a.python, b.python));
  // Core's types do not list the members of a layer, so a class makes no claim about what TypeScript lacks.
  const onlyPython = names.filter(({ twin }) => !twin && !isClass && path.startsWith("tf"));
  const main = names
    .filter((name) => !onlyPython.includes(name))
    .map(({ python, twin }) => {
      const text = twin ? twinText(listing, twin.path) : python;
      return text === python ? code(python) : `${code(python)} (${code(text)})`;
    });
  const options = names.flatMap(({ python, twin }) => {
    const missing = twin ? missingOptions(twin.path) : [];
    return missing.length > 0 ? code(`${python}(${missing.join(", ")})`) : [];
  });
  const parts: [label: string, items: string[]][] = [
    ["", main],
    ["Only in Python: ", onlyPython.map(({ python }) => code(python))],
    ["In TypeScript: ", others.sort(byName).map(code)],
    ["Aliases: ", aliases.sort(byName).map(code)],
    ["**Missing:** ", missingNames(catalogue, path).sort(byName).map(code)],
    ["**Missing options:** ", options],
  ];
  return parts.flatMap(([label, items]) => (items.length > 0 ? `${label}${items.join(", ")}.` : []));
}

/** Which of TypeScript's parameters are options is the one thing that does not follow from TensorFlow's docs. */
function signaturesOf(listings: readonly Listing[]): string {
  const twins = new Set(listings.flatMap(({ names }) => names.flatMap(({ twin }) => twin ?? [])));
  const texts = [...twins].flatMap(({ path, kind, parameters, options }) => {
    const keys = Object.keys(options).filter((key) => key !== "name");
    const name = /^[A-Z]/.test(lastOf(ownerOf(path))) && kind !== "class" ? `.${lastOf(path)}` : lastOf(path);
    return keys.length > 0 ? `${name}(${[...parameters, `{${keys.join(", ")}}`].join(", ")})` : [];
  });
  const list = [...new Set(texts)].sort(byName).join("\n");
  return list && `<details><summary>Options in TypeScript</summary>\n\n\`\`\`text\n${list}\n\`\`\`\n\n</details>`;
}

export function apiPage(catalogue: Catalogue): string {
  // numpy comes last.
  const rank = ({ path }: Listing) => path.replace(/^tf/, "a").replace(/^np/, "z");
  const listings = listingsOf(catalogue).sort((a, b) => byName(rank(a), rank(b)));
  const modules = listings.filter(({ isClass }) => !isClass);
  const moduleOf = (member: Listing) =>
    modules.findLast(({ path }) => member.path.startsWith(`${path}.`)) ?? modules[0];
  const sections = modules.flatMap((module) => {
    const classes = listings.filter((listing) => listing.isClass && moduleOf(listing) === module);
    const items = classes.map(
      (each) => `- **${code(each.path.replace(`${module.path}.`, ""))}**: ${linesOf(each, catalogue).join(" ")}`,
    );
    const heading = `## ${module.path.replace(/^tf(?=\.python)/, "tensorflow")}`;
    return [heading, ...linesOf(module, catalogue), items.join("\n"), signaturesOf([module, ...classes])].filter(
      Boolean,
    );
  });
  return `${[HEAD.trimEnd(), ...sections].join("\n\n")}\n`;
}
