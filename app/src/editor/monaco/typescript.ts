import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from "monaco-editor/languages/features/typescript/register";
import cellGlobals from "./cell-globals.txt?raw";

const coreTypes = import.meta.glob<string>("./**/*.d.ts", {
  base: "../../../../packages/core/dist",
  query: "?raw",
  import: "default",
  eager: true,
  exhaustive: true,
});

/** "Cannot assign to an import": to the service, that is what a variable from a cell above looks like. */
const ASSIGNS_TO_IMPORT = 2632;

/** Gives the TypeScript service core's built types, and the names that a cell has without importing them. */
export function configureTypeScript(): void {
  typescriptDefaults.setCompilerOptions({
    target: ScriptTarget.ESNext,
    module: ModuleKind.ESNext,
    moduleResolution: ModuleResolutionKind.NodeJs,
    lib: ["lib.es2023.d.ts"],
    strict: true,
    // Scratch code should not need annotations.
    noImplicitAny: false,
    useUnknownInCatchVariables: false,
    allowNonTsExtensions: true,
    allowImportingTsExtensions: true,
    noEmit: true,
  });
  typescriptDefaults.setDiagnosticsOptions({
    noSuggestionDiagnostics: true,
    onlyVisible: true,
    diagnosticCodesToIgnore: [ASSIGNS_TO_IMPORT],
  });
  // Only the features whose positions typescript.worker.ts translates.
  typescriptDefaults.setModeConfiguration({
    completionItems: true,
    hovers: true,
    signatureHelp: true,
    diagnostics: true,
  });
  typescriptDefaults.setEagerModelSync(true);
  for (const [path, text] of Object.entries(coreTypes)) {
    typescriptDefaults.addExtraLib(text, `file:///node_modules/@rowsplit/core/${path.slice("./".length)}`);
  }
  typescriptDefaults.addExtraLib(cellGlobals, "file:///cell-globals.d.ts");
}
