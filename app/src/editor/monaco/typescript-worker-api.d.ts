// Monaco ships no types for its TypeScript worker. These cover the parts that typescript.worker.ts uses.
declare module "monaco-editor/languages/features/typescript/ts.worker" {
  export interface SyntaxNode {
    kind: number;
    text?: string;
    name?: SyntaxNode;
    getStart(file: SyntaxNode): number;
    elements?: SyntaxNode[];
    declarationList?: { declarations: SyntaxNode[] };
    importClause?: { namedBindings?: SyntaxNode };
  }
  export interface Snapshot {
    getText(start: number, end: number): string;
    getLength(): number;
  }
  export interface Span {
    start: number;
    length: number;
  }
  export interface Diagnostic extends Partial<Span> {
    relatedInformation?: unknown;
  }

  export const ts: {
    typescript: {
      ScriptTarget: { Latest: number };
      ScriptSnapshot: { fromString(text: string): Snapshot };
      createSourceFile(name: string, text: string, target: number): SyntaxNode & { statements: SyntaxNode[] };
    };
  };

  export class TypeScriptWorker {
    constructor(context: unknown, createData: unknown);
    getExtraLibs(): Record<string, { content: string } | undefined>;
    getScriptFileNames(): string[];
    getScriptVersion(file: string): string;
    getScriptSnapshot(file: string): Snapshot | undefined;
    getSyntacticDiagnostics(file: string): Promise<Diagnostic[]>;
    getSemanticDiagnostics(file: string): Promise<Diagnostic[]>;
    getCompletionsAtPosition(
      file: string,
      offset: number,
    ): Promise<{ entries: { replacementSpan?: Span }[] } | undefined>;
    getCompletionEntryDetails(file: string, offset: number, entry: string): Promise<unknown>;
    getSignatureHelpItems(file: string, offset: number, options: unknown): Promise<unknown>;
    getQuickInfoAtPosition(file: string, offset: number): Promise<{ textSpan: Span } | undefined>;
  }

  export function initialize(create: (context: unknown, createData: unknown) => TypeScriptWorker): void;
}
