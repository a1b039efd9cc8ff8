// What the notebook needs to run Python in its own Pyodide. Not a public interface: it may change in any release.
export { PythonExit, PythonMapping, PythonObject, pythonAdapter } from "./bridge/foreign.ts";
export { declare as declareExtension } from "./extension/core-classes.ts";
export { type Binding, type Interpreter, install } from "./install.ts";
export { libraryOptions } from "./library.ts";
export { pythonName } from "./names/name.ts";
export { type PythonOp, pythonOp } from "./names/signatures.ts";
export { spellInPython } from "./names/spell.ts";
