// What the names of the user's files say. The page uses this before it loads core.

/** As many as a session's disk holds, less some room for what cells write. */
export const MAX_OPENED_FILES = 250_000;

const CLUTTER =
  /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.git|\.ipynb_checkpoints|__pycache__|\.?venv|node_modules)$/s;

/** Whether a file or a folder is one that a system or a tool keeps beside the user's own. */
export const isClutter = (name: string): boolean => CLUTTER.test(name);

/** By name and not by content, since `.npz`, `.keras` and `.xlsx` files are zips that code reads whole. */
export const ARCHIVE_ENDING = /\.(zip|tar|tar\.gz|tgz)$/i;
