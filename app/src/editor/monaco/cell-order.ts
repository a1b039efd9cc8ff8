/** The name of the extra file through which the page tells the TypeScript service the order of the cells. */
export const CELL_ORDER_FILE = "file:///cell-order.d.ts";

/** `revision` only makes the text differ, which makes Monaco check every cell again. */
export function writeCellOrder(files: readonly string[], revision: number): string {
  return `//${JSON.stringify({ files, revision })}`;
}

export function readCellOrder(text: string | undefined): string[] {
  return text ? JSON.parse(text.slice(2)).files : [];
}
