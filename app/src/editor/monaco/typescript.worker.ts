import { startsObjectLiteral } from "@rowsplit/notebook";
import {
  type Diagnostic,
  initialize,
  type Snapshot,
  type Span,
  type SyntaxNode,
  TypeScriptWorker,
  ts,
} from "monaco-editor/languages/features/typescript/ts.worker";
import { type CellModule, type CellOutline, cellModule } from "./cell-module.ts";
import { CELL_ORDER_FILE, readCellOrder } from "./cell-order.ts";

const { createSourceFile, ScriptSnapshot, ScriptTarget } = ts.typescript;

/** The names that a statement, a pattern or an import list declares. */
function namesIn(node: SyntaxNode | undefined): string[] {
  if (!node) return [];
  const list = node.declarationList?.declarations ?? node.elements;
  if (list) return list.flatMap(namesIn);
  return node.text ? [node.text] : namesIn(node.name ?? node.importClause?.namedBindings);
}

function outline(file: string, source: string): CellOutline {
  const tree = createSourceFile(file, source, ScriptTarget.Latest);
  const starts = tree.statements.map((statement) => statement.getStart(tree));
  return {
    file,
    source,
    names: [...new Set(tree.statements.flatMap(namesIn))],
    objectStarts: starts.filter((start) => startsObjectLiteral(source, start)),
  };
}

/** Monaco's TypeScript service, shown each cell as a module, with positions translated both ways. */
class NotebookService extends TypeScriptWorker {
  readonly #outlines = new Map<string, CellOutline & { version: string }>();

  override getScriptVersion(file: string): string {
    if (!isCell(file)) return super.getScriptVersion(file);
    const namesAbove = this.#above(file).map((cell) => `${cell.file} ${cell.names}`);
    return `${super.getScriptVersion(file)} ${namesAbove}`;
  }

  override getScriptSnapshot(file: string): Snapshot | undefined {
    return isCell(file) ? ScriptSnapshot.fromString(this.#module(file).text) : super.getScriptSnapshot(file);
  }

  override async getSyntacticDiagnostics(file: string) {
    return this.#inCell(file, await super.getSyntacticDiagnostics(file));
  }

  override async getSemanticDiagnostics(file: string) {
    return this.#inCell(file, await super.getSemanticDiagnostics(file));
  }

  override async getCompletionsAtPosition(file: string, offset: number) {
    const module = this.#module(file);
    const found = await super.getCompletionsAtPosition(file, module.toModule(offset));
    const entries = found?.entries.map(({ replacementSpan: span, ...entry }) => ({
      ...entry,
      replacementSpan: span && spanInCell(module, span),
    }));
    return entries && { entries };
  }

  override getCompletionEntryDetails(file: string, offset: number, entry: string) {
    return super.getCompletionEntryDetails(file, this.#module(file).toModule(offset), entry);
  }

  override getSignatureHelpItems(file: string, offset: number, options: unknown) {
    return super.getSignatureHelpItems(file, this.#module(file).toModule(offset), options);
  }

  override async getQuickInfoAtPosition(file: string, offset: number) {
    const module = this.#module(file);
    const info = await super.getQuickInfoAtPosition(file, module.toModule(offset));
    return info && { ...info, textSpan: spanInCell(module, info.textSpan) };
  }

  #inCell(file: string, diagnostics: Diagnostic[]): Diagnostic[] {
    const module = this.#module(file);
    return diagnostics
      .map(({ start = 0, length = 0, ...rest }) => ({
        ...rest,
        ...spanInCell(module, { start, length }),
        // These point into files that the user cannot open.
        relatedInformation: undefined,
      }))
      .filter(({ start }) => start >= 0);
  }

  #module(file: string): CellModule {
    return cellModule(this.#outline(file), this.#above(file));
  }

  #above(file: string): CellOutline[] {
    const order = readCellOrder(this.getExtraLibs()[CELL_ORDER_FILE]?.content);
    return order.slice(0, Math.max(0, order.indexOf(file))).map((each) => this.#outline(each));
  }

  #outline(file: string): CellOutline {
    const version = super.getScriptVersion(file);
    const known = this.#outlines.get(file);
    if (known?.version === version) return known;
    const snapshot = super.getScriptSnapshot(file);
    const made = { ...outline(file, snapshot?.getText(0, snapshot.getLength()) ?? ""), version };
    this.#outlines.set(file, made);
    return made;
  }
}

function isCell(file: string): boolean {
  return file.startsWith("file:///cells/");
}

function spanInCell({ toCell }: CellModule, { start, length }: Span): Span {
  return { start: toCell(start), length: toCell(start + length) - toCell(start) };
}

self.onmessage = () => initialize((context, createData) => new NotebookService(context, createData));
