import type { AnyNode, Class, Function as FunctionNode, MethodDefinition, Node } from "acorn";
import type MagicString from "magic-string";
import { CellSyntaxError, namesIn, type TypeScriptNode } from "./syntax-tree.ts";

const TYPE_PARTS = new Set(["TSTypeAnnotation", "TSTypeParameterDeclaration", "TSTypeParameterInstantiation"]);
const TYPE_STATEMENTS = new Set([
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "TSDeclareFunction",
  "TSIndexSignature",
]);
const MODIFIERS = /\b(?:public|private|protected|readonly|override|abstract)\b/g;

/** Whether a statement or a class member exists only for the type checker. */
export function isTypeOnly(anyNode: Node): boolean {
  const node: TypeScriptNode = anyNode;
  if (TYPE_STATEMENTS.has(node.type) || node.declare) return true;
  if (node.importKind === "type" || node.exportKind === "type") return true;
  const isMember = node.type === "MethodDefinition" || node.type === "PropertyDefinition";
  return isMember && (node.abstract === true || String(node.value?.type) === "TSDeclareMethod");
}

/** Removes a node that is types through and through, and says whether it was one. */
export function eraseWhole(node: Node, code: MagicString): boolean {
  if (TYPE_PARTS.has(node.type)) code.remove(node.start, node.end);
  // The semicolon keeps the lines before and after from joining into one statement.
  else if (isTypeOnly(node)) code.update(node.start, node.end, ";");
  else return false;
  return true;
}

/** Turns the TypeScript in a node's own text into JavaScript. Its children are done already. */
export function eraseWithin(anyNode: Node, code: MagicString): void {
  const node: TypeScriptNode = anyNode;
  if (node.decorators?.length) throw new CellSyntaxError("Decorators are not supported in a cell.", node.decorators[0]);
  const { expression, parameter, key, id } = node;
  switch (node.type) {
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
      if (expression) code.remove(node.start, expression.start).remove(expression.end, node.end);
      break;
    case "Identifier":
    case "ArrayPattern":
    case "ObjectPattern":
      if (node.optional) removeMatches(code, node.start, node.typeAnnotation?.start ?? node.end, /\?\s*$/g);
      break;
    case "VariableDeclarator":
      if (node.definite && id) removeMatches(code, id.start, id.end, /!/g);
      break;
    case "TSParameterProperty":
      // A default value's range starts at the modifiers, so the name's own start is used.
      if (parameter)
        code.remove(node.start, (parameter.type === "AssignmentPattern" ? parameter.left : parameter).start);
      break;
    case "FunctionDeclaration":
    case "FunctionExpression":
      eraseThisParameter(anyNode as FunctionNode, code);
      break;
    case "ClassDeclaration":
    case "ClassExpression":
      eraseClassHeader(node as Class & TypeScriptNode, code);
      break;
    case "MethodDefinition":
    case "PropertyDefinition":
      if (key) eraseMemberMarks(node, key, code);
      if (node.type === "MethodDefinition") assignParameterProperties(node as MethodDefinition, code);
      else code.appendLeft(node.end, ";");
      break;
    case "TSEnumDeclaration":
      lowerEnum(node, code);
      break;
    case "TSModuleDeclaration":
      throw new CellSyntaxError("Namespaces are not supported in a cell. Use a plain object.", id ?? node);
  }
}

function removeMatches(code: MagicString, start: number, end: number, pattern: RegExp): void {
  for (const { index, 0: text } of code.original.slice(start, end).matchAll(pattern)) {
    code.remove(start + index, start + index + text.length);
  }
}

function eraseThisParameter({ params: [first, second], body }: FunctionNode, code: MagicString): void {
  if (first?.type !== "Identifier" || first.name !== "this") return;
  code.remove(first.start, first.end);
  removeMatches(code, first.end, (second ?? body).start, /^\s*,/g);
}

function eraseClassHeader(node: Class & TypeScriptNode, code: MagicString): void {
  if (node.abstract) removeMatches(code, node.start, node.body.start, /^abstract\b/g);
  const first = node.implements?.[0];
  if (first) code.remove(code.original.lastIndexOf("implements", first.start), node.body.start);
}

function eraseMemberMarks(member: TypeScriptNode, key: Node, code: MagicString): void {
  removeMatches(code, member.start, key.start, MODIFIERS);
  if (member.optional || member.definite) removeMatches(code, key.end, member.end, /(?<=^[\s\]]*)[?!]/g);
}

/** `constructor(private x)` also means `this.x = x`, as soon as there is a `this`. */
function assignParameterProperties({ value: { params, body } }: MethodDefinition, code: MagicString): void {
  const names = params.flatMap((param) => namesIn((param as TypeScriptNode).parameter ?? null));
  if (names.length === 0) return;
  const superCall = body.body.find(
    (statement) =>
      statement.type === "ExpressionStatement" &&
      statement.expression.type === "CallExpression" &&
      statement.expression.callee.type === "Super",
  );
  code.appendLeft(superCall?.end ?? body.start + 1, names.map((name) => `;this.${name} = ${name};`).join(""));
}

/** Each member also becomes a constant, because a later member may name an earlier one. */
function lowerEnum({ start, end, id, members = [] }: TypeScriptNode, code: MagicString): void {
  const name = (key?: AnyNode) => (key?.type === "Literal" ? String(key.value) : (key as TypeScriptNode).name);
  let text = `const ${name(id)} = (($enum, $value) => {`;
  let at = start;
  for (const { id: key, initializer } of members) {
    if (initializer) {
      code.update(at, initializer.start, `${text}$value = `);
      [text, at] = [";", initializer.end];
    } else {
      text += "$value++;";
    }
    const quoted = JSON.stringify(name(key));
    text += `$enum[${quoted}] = $value; if (typeof $value === "number") $enum[$value] = ${quoted};`;
    if (key?.type === "Identifier") text += `const ${key.name} = $value;`;
  }
  code.update(at, end, `${text}return $enum; })({}, -1);`);
}
