// What is stored, version 1, described in docs/reference/stored-formats.md. A change here needs a new version.
import { type Notebook, notebookSchema, titleOf } from "@rowsplit/notebook";
import * as v from "valibot";

/** A writer is one opening of a notebook in one tab, and it counts its edits. */
const revisionSchema = v.object({ writer: v.string(), count: v.number() });

export const storedSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  /** Given by the user. Without one, the notebook goes by its first heading. */
  name: v.optional(v.string()),
  modified: v.number(),
  revision: revisionSchema,
  notebook: notebookSchema,
});

/** A change on its way to the database. It may replace the revisions in `follows`, and its writer's earlier ones. */
export const editSchema = v.object({ ...storedSchema.entries, follows: v.array(revisionSchema) });

export type Revision = v.InferOutput<typeof revisionSchema>;
export type StoredNotebook = v.InferOutput<typeof storedSchema>;
export type Edit = v.InferOutput<typeof editSchema>;

export const NAME_LENGTH = 80;

/** `randomUUID` is missing on plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

/** The start of a notebook of the user's own. */
export function firstEdit(notebook: Notebook, name?: string, modified = Date.now()): Edit {
  const revision = { writer: randomId(), count: 1 };
  return { version: 1, id: randomId(), name, modified, revision, follows: [], notebook };
}

export function isSameRevision(a: Revision, b: Revision): boolean {
  return a.writer === b.writer && a.count === b.count;
}

export function isSameNotebook(a: Notebook, b: Notebook): boolean {
  return (
    a.language === b.language &&
    a.cells.length === b.cells.length &&
    a.cells.every(({ kind, source }, index) => kind === b.cells[index].kind && source === b.cells[index].source)
  );
}

export function nameOf(name: string | undefined, cells: Readonly<Notebook["cells"]>): string {
  return (name ?? titleOf(cells) ?? "Untitled notebook").slice(0, NAME_LENGTH);
}

export function copyName(name: string, remark: string): string {
  return `${name.slice(0, NAME_LENGTH - remark.length - 3)} (${remark})`;
}

/** The name without what some file system refuses. */
export function fileStem(name: string): string {
  return name.replace(/[\p{Cc}\p{Cs}\s<>:"/\\|?*]+/gu, " ").replace(/^[ .]+|[ .]+$/g, "") || "notebook";
}
