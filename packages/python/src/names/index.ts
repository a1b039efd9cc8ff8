// How Python spells core's names.
export { pythonName } from "./name.ts";
export { pythonPaths } from "./paths.ts";
export { spellCodeInPython, spellInPython } from "./spell.ts";
