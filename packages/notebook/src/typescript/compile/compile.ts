import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Expression, Program } from "acorn";
import MagicString from "magic-string";
import type { SourceRange } from "../../document/position.ts";
import { HOOKS, Instrumenter, type Site } from "./instrument.ts";
import { lint } from "./lint.ts";
import { constantsIn, locateInLiteral } from "./literals.ts";
import { MAX_CELL_LENGTH, nestedTooDeeply, parseCell } from "./parse.ts";
import { CellSyntaxError } from "./syntax-tree.ts";
import { type Declaration, lowerTopLevel } from "./top-level.ts";

export interface CompiledCell {
  /** The body of an async function that talks to its `CellHooks`. */
  body: string;
  declarations: Declaration[];
  /** Names that the cell may take from the cells above or from JavaScript's globals. */
  mentions: string[];
  sites: Site[];
  /** Advice on literals that JavaScript reads otherwise than Python does. */
  warnings: string[];
  /** The last statement, if that is an expression, as text to which `[0]` or `.get(0)` can be added. */
  lastExpression?: string;
  /** Whether a constant or, with no name, the last expression ends in a property, as `rt.toTen` does. */
  endsInProperty(name: string | undefined): boolean;
  /** Maps a line and column of `body`, both counted from 0, to an offset in the source. */
  sourceOffset(line: number, column: number): number | undefined;
  /** Finds `path` in the literal behind a variable or, with no name, behind the last expression. */
  locate(name: string | undefined, path: readonly (string | number)[]): SourceRange | undefined;
}

/** `exported` names what a cell can import from the library. Throws a `CellSyntaxError` for code that cannot run. */
export function compileCell(source: string, exported: ReadonlySet<string>): CompiledCell {
  if (source.length > MAX_CELL_LENGTH) {
    const [length, limit] = [source.length, MAX_CELL_LENGTH].map((count) => count.toLocaleString("en-US"));
    throw new CellSyntaxError(`This cell has ${length} characters, and the limit is ${limit}.`, { start: 0, end: 1 });
  }
  try {
    return compile(source, exported, parseCell(source));
  } catch (error) {
    throw error instanceof RangeError ? nestedTooDeeply() : error;
  }
}

function compile(source: string, exported: ReadonlySet<string>, program: Program): CompiledCell {
  const code = new MagicString(source);
  const warnings = lint(program, source);
  const { statements, declarations } = lowerTopLevel(program, code, exported);
  const instrumenter = new Instrumenter(code);
  for (const statement of statements) instrumenter.visit(statement, true);

  const last = statements.at(-1);
  const result = last?.type === "ExpressionStatement" ? last.expression : undefined;
  for (const statement of statements) {
    if (statement.type !== "ExpressionStatement") continue;
    const { start, end } = statement.expression;
    if (statement === last) code.prependRight(start, `;${HOOKS}.result((`).appendLeft(end, "))");
    else if (source[start] === "{") code.prependRight(start, ";(").appendLeft(end, ");");
  }

  // Accessors keep the variables local, and so fast, while the cells below share the very same ones.
  const accessors = declarations.map(({ name }) => `[() => ${name}, (${HOOKS}) => { ${name} = ${HOOKS}; }]`);
  code.prepend(`${HOOKS}.share([${accessors.join(", ")}]);`);
  for (const { name } of declarations) instrumenter.mentions.delete(name);

  const constants = constantsIn(statements);
  const expressionOf = (name: string | undefined) => (name === undefined ? result : constants.get(name));
  return {
    body: code.toString(),
    declarations,
    mentions: [...instrumenter.mentions],
    sites: instrumenter.sites,
    warnings,
    lastExpression: result && asOperand(result, source),
    endsInProperty(name) {
      const node = expressionOf(name);
      return node?.type === "MemberExpression" && !node.computed;
    },
    sourceOffset: (line, column) => sourceOffset(code, line, column),
    locate(name, path) {
      const root = expressionOf(name);
      return root && locateInLiteral(root, path, constants);
    },
  };
}

/** Gives the start of a word. Added text stands for what comes before it in its line. */
function sourceOffset(code: MagicString, line: number, column: number): number | undefined {
  if (line < 0 || column < 0) return undefined;
  const map = new TraceMap({ ...code.generateDecodedMap({ hires: "boundary" }), version: 3 });
  const found = originalPositionFor(map, { line: line + 1, column });
  if (found.line === null) return undefined;
  return code.original.split("\n", found.line - 1).reduce((offset, each) => offset + each.length + 1, found.column);
}

function asOperand({ type, start, end }: Expression, source: string): string {
  const text = source.slice(start, end);
  return /^(Identifier|(Array|Call|Member|Parenthesized)Expression)$/.test(type) ? text : `(${text})`;
}
