// Jupyter notebooks and Python scripts, in and out. The page loads this only when one is opened or saved.
export { type Exported, type ExportFormat, type ExportOptions, exportNotebook } from "./export.ts";
export { type Imported, importNotebook, isPythonFileName, MAX_IMPORT_BYTES } from "./import.ts";
export { summaryOf } from "./summary.ts";
