import { isStackOverflow } from "@rowsplit/core/internal";
import type { Expression, Program } from "acorn";
import MagicString from "magic-string";
import type { SourceRange } from "../../document/position.ts";
import { HOOKS, Instrumenter, reporting, type Site } from "./instrument.ts";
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
  /** Those of them that `typeof` is asked about. */
  probed: ReadonlySet<string>;
  sites: Site[];
  /** Advice on literals that JavaScript reads otherwise than Python does. */
  warnings: string[];
  /** The last statement, if that is an expression, as text to which `[0]` or `.get(0)` can be added. */
  lastExpression?: string;
  /** Whether a constant or, with no name, the last expression ends in a property, as `rt.toTen` does. */
  endsInProperty(name: string | undefined): boolean;
  /** Where one of the `mentions` is used, in order. */
  usesOf(name: string): readonly SourceRange[];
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
    throw isStackOverflow(error) ? nestedTooDeeply() : error;
  }
}

function compile(source: string, exported: ReadonlySet<string>, program: Program): CompiledCell {
  const code = new MagicString(source);
  const warnings = lint(program, source);
  const { statements, declarations } = lowerTopLevel(program, code, exported);
  const instrumenter = new Instrumenter(code);
  for (const statement of statements) instrumenter.visit(statement);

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
    body: reporting(-1, "{", "\n}").join(code.toString()),
    declarations,
    mentions: [...instrumenter.mentions.keys()],
    probed: instrumenter.probed,
    sites: instrumenter.sites,
    warnings,
    lastExpression: result && asOperand(result, source),
    endsInProperty(name) {
      const node = expressionOf(name);
      return node?.type === "MemberExpression" && !node.computed;
    },
    usesOf: (name) => instrumenter.mentions.get(name)?.toSorted((a, b) => a.start - b.start) ?? [],
    locate(name, path) {
      const root = expressionOf(name);
      return root && locateInLiteral(root, path, constants);
    },
  };
}

function asOperand({ type, start, end }: Expression, source: string): string {
  const text = source.slice(start, end);
  return /^(Identifier|(Array|Call|Member|Parenthesized)Expression)$/.test(type) ? text : `(${text})`;
}
