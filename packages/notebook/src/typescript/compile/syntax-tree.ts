import type { AnyNode, Node, Pattern } from "acorn";
import type { SourceRange } from "../../document/position.ts";

/** The fields that the TypeScript plugin adds to acorn's nodes, or has on its own. It ships no types for them. */
export interface TypeScriptNode extends Node {
  abstract?: boolean;
  declare?: boolean;
  definite?: boolean;
  optional?: boolean;
  computed?: boolean;
  importKind?: string;
  exportKind?: string;
  name?: string;
  id?: AnyNode;
  key?: AnyNode;
  value?: AnyNode | null;
  expression?: AnyNode;
  initializer?: AnyNode;
  parameter?: Pattern;
  members?: TypeScriptNode[];
  implements?: Node[];
  decorators?: Node[];
  typeAnnotation?: Node;
}

/** Code that a cell cannot hold, with the text at fault. */
export class CellSyntaxError extends SyntaxError {
  readonly range: SourceRange;

  constructor(message: string, { start, end }: SourceRange) {
    super(message);
    this.range = { start, end };
  }
}

export function childrenOf(node: Node): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
}

/** Looks through brackets and type assertions, which do not change a value. */
export function unwrap(node: AnyNode): AnyNode {
  const { type, expression } = node as TypeScriptNode;
  return expression && (type === "ParenthesizedExpression" || type.startsWith("TS")) ? unwrap(expression) : node;
}

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((entry) => namesIn(entry.type === "Property" ? entry.value : entry));
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}
