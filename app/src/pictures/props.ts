import type { View, ViewRequest } from "@rowsplit/notebook";

export interface PictureProps<Shown extends View = View> {
  view: Shown;
  /** The variable's name; undefined for a cell's last expression. */
  name?: string;
  /** Source text that evaluates to the value. Copied paths start with it. */
  expression: string;
  /** Asks for another window or fold. Each request replaces the one before. */
  onRequest(request: ViewRequest): void;
  /** Says which row, cell or nest path is pointed at. */
  onPoint(path: (string | number)[] | null): void;
}

/** What the picture of one kind of view gets: also the pixels that it may fill. */
export type SizedProps<Shown extends View> = PictureProps<Shown> & { width: number };
