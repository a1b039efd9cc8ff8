// The TypeScript service sees each cell as a module that imports the names of the cells above and exports its own.

/** What the service needs to know of a cell's text. */
export interface CellOutline {
  file: string;
  source: string;
  names: string[];
  /** The offsets of top-level braces that open an object, where TypeScript would see a block. */
  objectStarts: number[];
}

export interface CellModule {
  text: string;
  /** From an offset in the cell to one in `text`. */
  toModule(offset: number): number;
  /** The other way; negative inside the generated first line. */
  toCell(offset: number): number;
}

/** Makes what follows an expression, and needs nothing after it. */
const EXPRESSION_PREFIX = ";void ";

export function cellModule(cell: CellOutline, above: readonly CellOutline[]): CellModule {
  const origins = new Map([["tf", 'import * as tf from "@rowsplit/core";']]);
  for (const { file, names } of above) {
    // The suffix keeps these exports clear of the cell's own `export const`.
    for (const name of names)
      origins.set(name, `import { ${name}$shared as ${name} } from "./${file.split("/").at(-1)}";`);
  }
  for (const name of cell.names) origins.delete(name);
  // Exports go first too: after half-typed text, they might not parse.
  const header = `${[...origins.values()].join("")}export { ${cell.names.map((name) => `${name} as ${name}$shared`)} };\n`;

  const { source, objectStarts } = cell;
  const pieces = [0, ...objectStarts].map((start, i) => source.slice(start, objectStarts[i]));
  const added = (count: number) => header.length + count * EXPRESSION_PREFIX.length;
  return {
    text: header + pieces.join(EXPRESSION_PREFIX),
    toModule: (offset) => offset + added(objectStarts.filter((start) => start <= offset).length),
    toCell: (offset) => offset - added(objectStarts.filter((start, i) => start + added(i + 1) <= offset).length),
  };
}
