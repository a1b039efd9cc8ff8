import type { Notebook } from "../document/notebook.ts";

/** What a link held. A damaged link has both fields: the text that could be read, and what went wrong. */
export interface OpenedLink {
  notebook?: Notebook;
  problem?: string;
}
