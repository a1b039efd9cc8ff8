/** What a view may hold. Describers stay within these, and the schemas refuse anything beyond them. */
export const LIMITS = {
  /** Characters in a cell's label, a key's label or a type's name. */
  label: 40,
  /** Characters in the exact text of one value. */
  text: 400,
  message: 2000,
  /** Characters in an output's expression or key, and in a line of a traceback. */
  expression: 500,
  frame: 200,
  /** As deep as core lets a tensor or a nest be. */
  rank: 254,
  lines: 16,
  columns: 20,
  /** Rows of every depth in one grid. */
  gridRows: 16 * 254 + 1,
  bins: 32,
  entries: 8,
  nestNodes: 300,
  operands: 4,
  marks: 8,
  /** Steps kept of one cell, and of those the first and the last made by one piece of text. */
  steps: 60,
  firstCalls: 3,
  lastCalls: 2,
  /** Inputs drawn in one step. */
  panels: 5,
} as const;
