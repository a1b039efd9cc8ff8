import type { FileGroup } from "../state/files.ts";

let lastId = 0;

export function groupOf(files: readonly File[]): FileGroup {
  return { id: ++lastId, files };
}

/** Whether code holds the file's name as a string. */
export function namesFile(source: string, name: string): boolean {
  return [JSON.stringify(name), `'${name}'`, `\`${name}\``].some((literal) => source.includes(literal));
}
