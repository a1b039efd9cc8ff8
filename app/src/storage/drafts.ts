// Edits that the database has not taken. A closing page cannot wait for IndexedDB, but localStorage writes at once.
import * as v from "valibot";
import { localNames, readLocal, writeLocal } from "./local.ts";
import { type Edit, editSchema, type Revision } from "./record.ts";

const START = "draft ";

/** Says whether the edit is safe. */
export function writeDraft(edit: Edit): boolean {
  const { writer, count } = edit.revision;
  const isWritten = writeLocal(`${START}${writer} ${count}`, JSON.stringify(edit));
  if (isWritten) removeDrafts({ writer, count: count - 1 });
  return isWritten;
}

/** Removes this revision's draft, and its writer's earlier ones. */
export function removeDrafts({ writer, count }: Revision): void {
  const start = `${START}${writer} `;
  for (const name of localNames(start)) if (Number(name.slice(start.length)) <= count) writeLocal(name, undefined);
}

/** Oldest first. A draft from a newer release is left for that release. */
export function readDrafts(): Edit[] {
  const draftSchema = v.pipe(v.string(), v.parseJson(), editSchema);
  return localNames(START)
    .map((name) => v.safeParse(draftSchema, readLocal(name)))
    .flatMap((parsed) => (parsed.success ? [parsed.output] : []))
    .sort((a, b) => a.modified - b.modified);
}
