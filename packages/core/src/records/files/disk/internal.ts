export { afterPythonGlob, beforePythonGlob } from "./glob.ts";
export { moduleFolder } from "./module-folders.ts";
export { matchPathsOn } from "./named.ts";
export { FileNotes } from "./notes.ts";
export { namesOf } from "./opened.ts";
export { beforeListing } from "./partial-folders.ts";
export { prepareToWrite, quotePath } from "./paths.ts";
export { splitOf } from "./splits.ts";
export { standIn, standInOrNote } from "./stand-ins.ts";
