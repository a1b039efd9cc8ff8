// The page's side of the user's files. Nothing here loads core.
export { ARCHIVE_ENDING, isClutter, MAX_OPENED_FILES } from "./names.ts";
export type { OpenedFile } from "./schema.ts";
