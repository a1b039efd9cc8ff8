import type { AnyNode } from "acorn";
import type { SourceRange } from "../../document/position.ts";
import { rangeOf } from "./instrument.ts";
import { unwrap } from "./syntax-tree.ts";

/** Functions whose result is laid out like their first argument. */
const CONSTRUCTORS = new Set(["tf.constant", "tf.ragged.constant", "tf.convertToTensor"]);

/** The initial expression of each of the cell's top-level constants. */
export function constantsIn(statements: readonly AnyNode[]): Map<string, AnyNode> {
  const constants = new Map<string, AnyNode>();
  for (const statement of statements) {
    if (statement.type !== "VariableDeclaration" || statement.kind !== "const") continue;
    for (const { id, init } of statement.declarations) {
      if (id.type === "Identifier" && init) constants.set(id.name, init);
    }
  }
  return constants;
}

/** The text that wrote the part of `root` at `path`, or as much of the path as is written out in this cell. */
export function locateInLiteral(
  root: AnyNode,
  path: readonly (string | number)[],
  constants: ReadonlyMap<string, AnyNode>,
): SourceRange | undefined {
  let found: AnyNode | undefined;
  for (const key of path) {
    const child = childAt(found ?? root, key, new Map(constants));
    if (!child) break;
    found = child;
  }
  return found && rangeOf(found);
}

function childAt(parent: AnyNode, key: string | number, constants: Map<string, AnyNode>): AnyNode | undefined {
  const node = unwrap(parent);
  switch (node.type) {
    case "Identifier": {
      const value = constants.get(node.name);
      // Following each name once ends `const a = b, b = a`.
      constants.delete(node.name);
      return value && childAt(value, key, constants);
    }
    case "ArrayExpression":
      return itemAt(node.elements, key);
    case "ObjectExpression":
      return propertyNamed(node, String(key));
    case "CallExpression": {
      const name = dottedName(node.callee);
      if (name === "tf.tuple") return itemAt(node.arguments, key);
      const [value, options] = node.arguments;
      const reshaped = options && (options.type !== "ObjectExpression" || propertyNamed(options, "shape"));
      return CONSTRUCTORS.has(name) && value && !reshaped ? childAt(value, key, constants) : undefined;
    }
    default:
      return undefined;
  }
}

export function itemAt(items: readonly (AnyNode | null)[], key: string | number): AnyNode | undefined {
  if (typeof key !== "number") return undefined;
  // After a spread, positions in the text no longer match positions in the value.
  const shifted = items.slice(0, key + 1).some((item) => item?.type === "SpreadElement");
  return shifted ? undefined : (items[key] ?? undefined);
}

export function propertyNamed(object: AnyNode & { type: "ObjectExpression" }, name: string): AnyNode | undefined {
  for (const property of object.properties.toReversed()) {
    // A later spread or computed key may replace the entry.
    if (property.type === "SpreadElement" || property.computed) return undefined;
    const { key } = property;
    if (name === (key.type === "Literal" ? String(key.value) : dottedName(key))) return property.value;
  }
  return undefined;
}

function dottedName(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" && !node.computed
    ? `${dottedName(node.object)}.${dottedName(node.property)}`
    : "";
}
