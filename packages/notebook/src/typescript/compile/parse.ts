import { type Node, type Options, Parser, type Program } from "acorn";
import { startsObjectLiteral } from "./object-literal.ts";
import { CellSyntaxError } from "./syntax-tree.ts";
import typesPlugin from "./types-plugin.late.ts";

/** The longest cell that runs, in characters. */
export const MAX_CELL_LENGTH = 2_000_000;

/** The part of acorn's plugin interface that is used here. */
interface ParserInternals {
  input: string;
  start: number;
  startNode(): Node;
  parseExpression(): Node;
  parseExpressionStatement(node: Node, expression: Node): Node;
  parseStatement(context: unknown, topLevel: boolean, exports: unknown): Node;
}

function objectStatements(Base: typeof Parser): typeof Parser {
  return class extends (Base as unknown as new () => ParserInternals) {
    override parseStatement(context: unknown, topLevel: boolean, exports: unknown): Node {
      return topLevel && startsObjectLiteral(this.input, this.start)
        ? this.parseExpressionStatement(this.startNode(), this.parseExpression())
        : super.parseStatement(context, topLevel, exports);
    }
  } as unknown as typeof Parser;
}

/** With `preserveParens`, a node's range is always safe to wrap. */
const OPTIONS: Options = { ecmaVersion: "latest", sourceType: "module", preserveParens: true, allowHashBang: false };
const PlainParser = Parser.extend(objectStatements);
let TypedParser: typeof Parser | undefined;

/** Valid JavaScript that TypeScript may read otherwise: `f<T>(x)`, and `a ? (b) : c => d`. */
function isAmbiguous(source: string): boolean {
  const opening = source.indexOf("<");
  return (opening !== -1 && source.includes(">", opening)) || (/\)\s*(:|\/[/*])/.test(source) && source.includes("?"));
}

/** The reader of types is large and slow, so only a cell that is not plain JavaScript waits for it. */
export function parseCell(source: string): Program {
  const program = isAmbiguous(source) ? undefined : parsePlainly(source);
  if (program) return program;
  TypedParser ??= Parser.extend(typesPlugin(), objectStatements);
  return parseWithTypes(TypedParser, source);
}

function parsePlainly(source: string): Program | undefined {
  try {
    return PlainParser.parse(source, OPTIONS);
  } catch {
    return undefined;
  }
}

function parseWithTypes(parser: typeof Parser, source: string): Program {
  try {
    // The TypeScript plugin needs `locations`.
    return parser.parse(source, { ...OPTIONS, locations: true });
  } catch (error) {
    throw error instanceof SyntaxError && "pos" in error ? reword(error.message, Number(error.pos), source) : error;
  }
}

/** Acorn says "Unexpected token (3:7)" for most mistakes; name the token instead. */
function reword(message: string, start: number, source: string): CellSyntaxError {
  const token = /^(?:[\w$]+|\S)/u.exec(source.slice(start, start + 40))?.[0];
  if (!token) {
    const end = source.trimEnd().length;
    const range = { start: Math.max(0, end - 1), end };
    return new CellSyntaxError(
      "The cell ends too soon: a bracket is still open, or an expression is unfinished.",
      range,
    );
  }
  const range = { start, end: start + token.length };
  if (message.startsWith("Not enough stack")) return nestedTooDeeply(range);
  if (token === "#") return new CellSyntaxError('Unexpected "#". In TypeScript, a comment starts with //.', range);
  const plain = message.replace(/\.? \(\d+:\d+\)$/, "");
  return new CellSyntaxError(plain === "Unexpected token" ? `Unexpected "${token}".` : `${plain}.`, range);
}

export function nestedTooDeeply(range = { start: 0, end: 1 }): CellSyntaxError {
  return new CellSyntaxError("This code is nested too deeply to read. Build the value in smaller steps.", range);
}
