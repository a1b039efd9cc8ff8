// What a page and its frames say to each other. A host may keep an old copy of `embed.js`, so only add to this.

/** The fragment that tells `embed.html` to wait for its element. */
export const HOSTED_FRAGMENT = "#element";
/** Likewise for a code block. Its example is the blocks down to its own, and it shows only that last one. */
export const BLOCK_FRAGMENT = "#block";
/** A frame that shows nothing, and runs the code of all a page's blocks in one language. */
export const RUNNER_FRAGMENT = "#runner";

export type Language = "typescript" | "python";

export interface Cell {
  kind: "code" | "markdown";
  source: string;
}

export type Example = { language: Language; cells: Cell[] } | { name: string; text: string };

export interface HostTheme {
  dark: boolean;
  /** Red, green and blue, from 0 to 255. Left out where the page paints no background. */
  background?: number[];
}

/** A change to one of the blocks that share their variables. The page passes it from one frame to the others. */
export interface BlockEdit {
  rowsplit: "edit";
  index: number;
  source: string;
}

export type ToFrame =
  /** `edits` is the text of each cell as the reader left it, before the frame was loaded again. */
  | { rowsplit: "open"; example: Example; edits?: string[]; title?: string }
  | { rowsplit: "theme"; theme: HostTheme }
  /** Comes with a port to the runner. */
  | { rowsplit: "runner" }
  | BlockEdit;

export type ToRunner =
  /** Comes with a port to the block. Blocks of one `notebook` share their variables. */
  { rowsplit: "join"; block: number; notebook: string; language: Language } | { rowsplit: "leave"; block: number };

export type FromFrame =
  | { rowsplit: "ready" }
  | { rowsplit: "height"; height: number }
  | { rowsplit: "edits"; edits: string[] }
  | { rowsplit: "refused"; reason: string }
  /** A block has opened, and needs the runner. */
  | { rowsplit: "join" }
  /** The reader asks to be taken to an earlier block. */
  | { rowsplit: "visit"; index: number }
  | BlockEdit;
