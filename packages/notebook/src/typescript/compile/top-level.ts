import type { AnyNode, ImportDeclaration, Program } from "acorn";
import type MagicString from "magic-string";
import { isTypeOnly } from "./erase-types.ts";
import { HOOKS } from "./instrument.ts";
import { CellSyntaxError, namesIn, type TypeScriptNode } from "./syntax-tree.ts";

const LIBRARY = "@rowsplit/core";

/** A top-level name, which the cells below can use. */
export interface Declaration {
  name: string;
  constant: boolean;
  /** Variables are drawn; functions, classes, enums and imports are not. */
  drawn: boolean;
}

export interface TopLevel {
  /** What is left to run once `import` and `export` are gone. */
  statements: AnyNode[];
  declarations: Declaration[];
}

/** A cell is written as a module and runs as a function's body. This removes the difference. */
export function lowerTopLevel(program: Program, code: MagicString, exported: ReadonlySet<string>): TopLevel {
  const statements: AnyNode[] = [];
  const declarations: Declaration[] = [];
  for (const statement of program.body) {
    if (isTypeOnly(statement)) {
      code.update(statement.start, statement.end, ";");
    } else if (statement.type === "ImportDeclaration") {
      declarations.push(...lowerImport(statement, code, exported));
    } else if (statement.type === "ExportNamedDeclaration" && !statement.source) {
      code.update(statement.start, statement.declaration?.start ?? statement.end, ";");
      if (statement.declaration) statements.push(statement.declaration);
    } else if (/Export|Import/.test(statement.type)) {
      const message = "A cell cannot use this kind of import or export. Its top-level names are shared already.";
      throw new CellSyntaxError(message, statement);
    } else if (statement.type !== "EmptyStatement") {
      statements.push(statement);
    }
  }
  declarations.push(...statements.flatMap(declaredBy));
  // `var` may declare one name twice.
  return { statements, declarations: [...new Map(declarations.map((each) => [each.name, each])).values()] };
}

function lowerImport(node: ImportDeclaration, code: MagicString, exported: ReadonlySet<string>): Declaration[] {
  if (node.source.value !== LIBRARY) {
    const message = `A cell cannot import ${node.source.raw}. Only "${LIBRARY}" is available, and it is already here as tf.`;
    throw new CellSyntaxError(message, node.source);
  }
  code.update(node.start, node.end, ";");
  const specifiers = node.specifiers.filter((specifier) => !isTypeOnly(specifier));
  return specifiers.flatMap((specifier) => {
    if (specifier.type === "ImportDefaultSpecifier") {
      throw new CellSyntaxError(`There is no default export. Write: import * as tf from "${LIBRARY}"`, specifier);
    }
    let path = "";
    if (specifier.type === "ImportSpecifier") {
      const { imported } = specifier;
      const name = imported.type === "Identifier" ? imported.name : String(imported.value);
      // The name may be a type's. If it is nothing at all, the editor says so, and using it fails.
      if (!exported.has(name)) return [];
      path = `.${name}`;
    }
    code.prepend(`const ${specifier.local.name} = ${HOOKS}.tf${path};`);
    return { name: specifier.local.name, constant: true, drawn: false };
  });
}

function declaredBy(statement: AnyNode): Declaration[] {
  if (isTypeOnly(statement)) return [];
  if (statement.type === "VariableDeclaration") {
    const names = statement.declarations.flatMap(({ id }) => namesIn(id));
    return names.map((name) => ({ name, constant: statement.kind === "const", drawn: true }));
  }
  const { id } = statement as TypeScriptNode;
  // TypeScript does not let a function, a class or an enum be assigned.
  return id?.type === "Identifier" ? [{ name: id.name, constant: true, drawn: false }] : [];
}

/** The names that a cell with a syntax error seems to declare, so that the cells below can say what they wait for. */
export function guessDeclaredNames(source: string): string[] {
  const declaration = /^(?:export |async )*(?:const|let|var|function|class|enum) +([\p{ID_Continue}$]+)/gmu;
  return Array.from(source.matchAll(declaration), (match) => match[1]);
}
